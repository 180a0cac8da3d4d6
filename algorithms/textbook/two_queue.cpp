// Breadth-first search that drains this level's queue into the next level's, then swaps the two.

#include <queue>

#include "algorithms/textbook/word_sets.hpp"

namespace ladder {
namespace {

template <class Watch>
struct TwoQueue {
  ListedWords<Watch> words;

  int search(Ends<std::string> sources, Ends<std::string> targets) {
    Visited visited(sources, words.watch);
    std::queue<std::string> level({sources.begin(), sources.end()});
    std::queue<std::string> next_level;
    for (int length = 1; !level.empty(); ++length, level.swap(next_level)) {
      for (; !level.empty(); level.pop()) {
        for (std::string& next : words.neighbours(level.front(), length)) {
          if (!visited.insert(next)) continue;
          if (words.is_one_of(next, targets)) return length + 1;
          next_level.push(std::move(next));
        }
      }
    }
    return no_ladder;
  }
};

}  // namespace

SolverKind two_queue_solver() {
  return {.name = "two-queue",
          .idea = "this level's queue and the next, swapped",
          .bounds = generating_bounds,
          .prepare = prepare<TwoQueue>};
}

}  // namespace ladder
