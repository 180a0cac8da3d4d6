// Breadth-first search that measures the queue before it drains a level.
// Neighbours are generated and looked up, so a word costs the same to expand however large the
// dictionary is.

#include <queue>

#include "algorithms/textbook/word_sets.hpp"

namespace ladder {
namespace {

template <class Watch>
struct LevelCount {
  ListedWords<Watch> words;

  int search(Ends<std::string> sources, Ends<std::string> targets) {
    Visited visited(sources, words.watch);
    std::queue<std::string> queue({sources.begin(), sources.end()});
    for (int length = 1; !queue.empty(); ++length) {
      for (auto left = queue.size(); left > 0; --left, queue.pop()) {
        for (std::string& next : words.neighbours(queue.front(), length)) {
          if (!visited.insert(next)) continue;
          if (words.is_one_of(next, targets)) return length + 1;
          queue.push(std::move(next));
        }
      }
    }
    return no_ladder;
  }
};

}  // namespace

SolverKind level_count_solver() {
  return {.name = "level-count",
          .idea = "one queue; its size is read before each level",
          .bounds = generating_bounds,
          .prepare = prepare<LevelCount>,
          .role = Role::baseline};
}

}  // namespace ladder
