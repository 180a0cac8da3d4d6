// Breadth-first search with an empty string in the queue after each level.
// When that sentinel comes out, the whole next level is in, so it goes to the back again.

#include <queue>

#include "algorithms/textbook/word_sets.hpp"

namespace ladder {
namespace {

template <class Watch>
struct SentinelQueue : ListedWords<Watch> {
  using ListedWords<Watch>::ListedWords;

  int search(Ends<std::string> sources, Ends<std::string> targets) {
    auto visited = this->visit_all(sources);
    std::queue<std::string> queue({sources.begin(), sources.end()});
    const std::string sentinel;
    queue.push(sentinel);
    for (int length = 1; queue.size() > 1; queue.pop()) {
      if (queue.front() == sentinel) {
        ++length;
        queue.push(sentinel);
        continue;
      }
      for (std::string& next : this->expand(queue.front(), length)) {
        if (!this->visit(visited, next)) continue;
        if (this->is_target(next, targets)) return length + 1;
        queue.push(std::move(next));
      }
    }
    return no_ladder;
  }
};

}  // namespace

SolverKind sentinel_queue_solver() {
  return {.name = "sentinel-queue",
          .idea = "one queue; a sentinel marks the end of each level",
          .bounds = generating_bounds,
          .prepare = prepare<SentinelQueue>};
}

}  // namespace ladder
