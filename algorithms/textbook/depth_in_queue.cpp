// Breadth-first search that never asks where a level ends: each word carries its own depth.

#include <queue>

#include "algorithms/textbook/word_sets.hpp"

namespace ladder {
namespace {

template <class Watch>
struct DepthInQueue {
  ListedWords<Watch> words;

  int search(Ends<std::string> sources, Ends<std::string> targets) {
    Visited visited(sources, words.watch);
    std::queue<std::pair<std::string, int>> queue;
    for (const std::string& source : sources) queue.emplace(source, 1);
    for (; !queue.empty(); queue.pop()) {
      const auto& [word, length] = queue.front();
      for (std::string& next : words.neighbours(word, length)) {
        if (!visited.insert(next)) continue;
        if (words.is_one_of(next, targets)) return length + 1;
        queue.emplace(std::move(next), length + 1);
      }
    }
    return no_ladder;
  }
};

}  // namespace

SolverKind depth_in_queue_solver() {
  return {.name = "depth-in-queue",
          .idea = "(word, depth) pairs and a visited set",
          .bounds = generating_bounds,
          .prepare = prepare<DepthInQueue>};
}

}  // namespace ladder
