// Compares all pairs of words once, into an N×N matrix of bits. A query compares no letters, but
// still reads a whole row to find a word's few neighbours.

#include "algorithms/textbook/numbered_words.hpp"

namespace ladder {
namespace {

std::uint64_t matrix_bytes(std::uint64_t words) { return words * words / 8; }

template <class Watch>
class AdjacencyMatrix {
 public:
  NumberedWords<Watch> words;

  explicit AdjacencyMatrix(const Setup<Watch>& setup) : words(setup) {
    const std::size_t size = setup.words.size();
    setup.resources.require(matrix_bytes(size));
    adjacent_.resize(size * size);
    setup.watch.cleared(size * size);
    compare_all_pairs(setup.words, setup.watch, [&](WordId one, WordId other) {
      adjacent_[(one * size) + other] = true;
      adjacent_[(other * size) + one] = true;
    });
  }

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    return breadth_first(words.table, sources, targets, words.watch, [&](WordId id, auto visit) {
      const WordId size = words.table.size();
      auto adjacent = adjacent_.cbegin() + (std::ptrdiff_t{id} * size);
      words.watch.tried(size);
      for (WordId other = 0; other < size; ++other, ++adjacent) {
        if (*adjacent) visit(other);
      }
    });
  }

 private:
  std::vector<bool> adjacent_;
};

}  // namespace

SolverKind adjacency_matrix_solver() {
  return {
      .name = "adjacency-matrix",
      .idea = "all pairs compared into an N×N matrix",
      .bounds = {.prepare = {.n = 2, .l = 1}, .query = {.n = 2, .l = 1}, .space = {.n = 2, .l = 1}},
      .prepare = prepare<AdjacencyMatrix>,
      .repays_against = "level-count",
      .least_bytes = matrix_bytes};
}

}  // namespace ladder
