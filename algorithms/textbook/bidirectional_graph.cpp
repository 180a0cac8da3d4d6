// The search of `bidirectional`, on lists of neighbours that are built once from wildcard buckets.
// It is the algorithm of `indexed` with none of the tuning.

#include <utility>

#include "algorithms/textbook/buckets.hpp"
#include "algorithms/textbook/numbered_words.hpp"

namespace ladder {
namespace {

template <class Watch>
class BidirectionalGraph {
 public:
  NumberedWords<Watch> words;

  explicit BidirectionalGraph(const Setup<Watch>& setup)
      : words(setup), neighbours_(setup.words.size()) {
    setup.watch.cleared(neighbours_.size());
    for_each_edge(setup.words, setup.watch, [&](WordId one, WordId other) {
      neighbours_[one].push_back(other);
      neighbours_[other].push_back(one);
    });
  }

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    Half near = start_from(sources);
    Half far = start_from(targets);
    for (int length = 1; !near.frontier.empty(); ++length) {
      if (near.frontier.size() > far.frontier.size()) std::swap(near, far);
      for (const WordId id : std::exchange(near.frontier, {})) {
        words.watch.expand(words.table[id], length);
        for (const WordId next : neighbours_[id]) {
          words.watch.tried();
          if (far.visited[next]) {
            words.watch.meet(words.table[next]);
            return length + 1;
          }
          if (!near.visited[next]) reach(next, near);
        }
      }
    }
    return no_ladder;
  }

 private:
  struct Half {
    std::vector<bool> visited;
    std::vector<WordId> frontier;
  };

  [[nodiscard]] Half start_from(Ends<WordId> ends) const {
    Half half{.visited = std::vector<bool>(neighbours_.size())};
    words.watch.cleared(neighbours_.size());
    for (const WordId id : ends) reach(id, half);
    return half;
  }

  void reach(WordId id, Half& half) const {
    words.watch.reach(words.table[id]);
    half.visited[id] = true;
    half.frontier.push_back(id);
  }

  std::vector<std::vector<WordId>> neighbours_;
};

}  // namespace

SolverKind bidirectional_graph_solver() {
  return {.name = "bidirectional-graph",
          .idea = "from both ends, on a graph built once",
          .bounds = {.prepare = {.n = 1, .l = 2, .a = 1},  // Exactly, N·L·(L + A).
                     .query = {.n = 1, .l = 1, .a = 1},
                     .space = {.n = 1, .l = 1, .a = 1}},
          .prepare = prepare<BidirectionalGraph>,
          .repays_against = "bidirectional",
          .role = Role::landmark};
}

}  // namespace ladder
