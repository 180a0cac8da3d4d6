// Breadth-first search from both ends, a whole level at a time, always on the side with the
// smaller frontier. Where levels grow by a factor b, two searches of half the depth d visit about
// 2·b^(d/2) words in place of b^d. The worst case is unchanged.

#include <utility>

#include "algorithms/textbook/word_sets.hpp"

namespace ladder {
namespace {

template <class Watch>
struct Bidirectional {
  ListedWords<Watch> words;

  struct Half {
    Visited<Watch> visited;
    std::vector<std::string> frontier;
  };

  int search(Ends<std::string> sources, Ends<std::string> targets) {
    Half near{{sources, words.watch}, {sources.begin(), sources.end()}};
    Half far{{targets, words.watch}, {targets.begin(), targets.end()}};
    for (int length = 1; !near.frontier.empty(); ++length) {
      if (near.frontier.size() > far.frontier.size()) std::swap(near, far);
      for (const std::string& word : std::exchange(near.frontier, {})) {
        for (std::string& next : words.neighbours(word, length)) {
          if (!near.visited.insert(next)) continue;
          if (far.visited.contains(next)) {
            words.watch.meet(next);
            return length + 1;
          }
          near.frontier.push_back(std::move(next));
        }
      }
    }
    return no_ladder;
  }
};

}  // namespace

SolverKind bidirectional_solver() {
  return {.name = "bidirectional",
          .idea = "from both ends, always growing the smaller frontier",
          .bounds = generating_bounds,
          .prepare = prepare<Bidirectional>,
          .role = Role::landmark};
}

}  // namespace ladder
