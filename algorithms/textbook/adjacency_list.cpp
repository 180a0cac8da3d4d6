// Compares all pairs of words once, into a list of neighbours for each. A query then follows only
// real edges, of which a word has fewer than A·L.

#include "algorithms/textbook/numbered_words.hpp"

namespace ladder {
namespace {

template <class Watch>
class AdjacencyList {
 public:
  NumberedWords<Watch> words;

  explicit AdjacencyList(const Setup<Watch>& setup)
      : words(setup), neighbours_(setup.words.size()) {
    setup.watch.cleared(neighbours_.size());
    compare_all_pairs(setup.words, setup.watch, [&](WordId one, WordId other) {
      neighbours_[one].push_back(other);
      neighbours_[other].push_back(one);
    });
  }

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    return breadth_first(words.table, sources, targets, words.watch, [&](WordId id, auto visit) {
      words.watch.tried(neighbours_[id].size());
      for (const WordId other : neighbours_[id]) visit(other);
    });
  }

 private:
  std::vector<std::vector<WordId>> neighbours_;
};

}  // namespace

SolverKind adjacency_list_solver() {
  return {.name = "adjacency-list",
          .idea = "all pairs compared into explicit lists",
          .bounds = {.prepare = {.n = 2, .l = 1},
                     .query = {.n = 1, .l = 1, .a = 1},
                     .space = {.n = 1, .l = 1, .a = 1}},
          .prepare = prepare<AdjacencyList>,
          .repays_against = "level-count"};
}

}  // namespace ladder
