// Compares all pairs of words once, into an N×N matrix of bits. A query compares no letters, but
// still reads a whole row to find a word's few neighbours.

#include "algorithms/textbook/numbered_words.hpp"

namespace ladder {
namespace {

std::uint64_t matrix_bytes(std::uint64_t words) { return words * words / 8; }

template <class Watch>
class AdjacencyMatrix : public NumberedWords<Watch> {
 public:
  explicit AdjacencyMatrix(const Setup<Watch>& setup) : NumberedWords<Watch>(setup) {
    setup.resources.require(matrix_bytes(setup.words.size()));
    adjacent_.assign(setup.words.size(), std::vector<bool>(setup.words.size()));
    compare_all_pairs(setup.words, setup.watch, [&](WordId one, WordId other) {
      adjacent_[one][other] = true;
      adjacent_[other][one] = true;
    });
  }

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    const Watch watch = this->watch();
    return breadth_first(this->words(), sources, targets, watch, [&](WordId id, auto visit) {
      const std::vector<bool>& row = adjacent_[id];
      const WordId size = this->words().size();
      watch.tried(size);
      for (WordId other = 0; other < size; ++other) {
        if (row[other]) visit(other);
      }
    });
  }

 private:
  std::vector<std::vector<bool>> adjacent_;
};

}  // namespace

SolverKind adjacency_matrix_solver() {
  return {.name = "adjacency-matrix",
          .idea = "all pairs compared into an N×N matrix",
          .bounds = {.prepare = {.n = 2, .l = 1},
                     .query = {.n = 2, .l = 1},
                     .space = {.n = 2, .l = 1}},
          .prepare = prepare<AdjacencyMatrix>,
          .repays_against = "level-count",
          .least_bytes = matrix_bytes};
}

}  // namespace ladder
