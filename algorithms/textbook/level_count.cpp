// Breadth-first search that measures the queue before it drains a level.
// Neighbours are generated and looked up, so a word costs the same to expand however large the
// dictionary is.

#include <queue>

#include "algorithms/textbook/word_sets.hpp"

namespace ladder {
namespace {

template <class Watch>
struct LevelCount : ListedWords<Watch> {
  using ListedWords<Watch>::ListedWords;

  int search(Ends<std::string> sources, Ends<std::string> targets) {
    auto visited = this->visit_all(sources);
    std::queue<std::string> queue({sources.begin(), sources.end()});
    for (int length = 1; !queue.empty(); ++length) {
      for (auto left = queue.size(); left > 0; --left, queue.pop()) {
        for (std::string& next : this->expand(queue.front(), length)) {
          if (!this->visit(visited, next)) continue;
          if (this->is_target(next, targets)) return length + 1;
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
          .prepare = prepare<LevelCount>};
}

}  // namespace ladder
