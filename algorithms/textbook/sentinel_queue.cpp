// Breadth-first search with an empty string in the queue after each level.
// When that sentinel comes out, the whole next level is in, so it goes to the back again.

#include <queue>

#include "algorithms/textbook/word_sets.hpp"

namespace ladder {
namespace {

template <class Watch>
struct SentinelQueue {
  ListedWords<Watch> words;

  int search(Ends<std::string> sources, Ends<std::string> targets) {
    Visited visited(sources, words.watch);
    std::queue<std::string> queue({sources.begin(), sources.end()});
    const std::string sentinel;
    queue.push(sentinel);
    for (int length = 1; queue.size() > 1; queue.pop()) {
      if (queue.front() == sentinel) {
        ++length;
        queue.push(sentinel);
        continue;
      }
      for (std::string& next : words.neighbours(queue.front(), length)) {
        if (!visited.insert(next)) continue;
        if (words.is_one_of(next, targets)) return length + 1;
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
