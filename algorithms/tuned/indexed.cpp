// Tuned for a prepare and some queries: the word graph is built by sorting (edge_finder.cpp), and
// searched from both ends without a branch for each edge (graph_search.hpp).

#include "algorithms/core/rules_layer.hpp"
#include "algorithms/core/word_index.hpp"
#include "algorithms/tuned/graph_search.hpp"

namespace ladder {
namespace {

template <class Watch>
class Indexed {
 public:
  static constexpr bool takes_repeats = true;

  explicit Indexed(const Setup<Watch>& setup)
      : watch_(setup.watch),
        graph_(setup.words, setup.alphabet_size, setup.resources),
        index_(graph_.words()),
        search_(graph_, watch_) {
    graph_.report_work(watch_);
    watch_.cleared(index_.slots() + graph_.vertex_count());
    watch_.looked_up(setup.words.size());
    watch_.hashed(setup.words.size() * setup.words.length());
  }

  [[nodiscard]] std::optional<WordId> find(Word word) const { return index_.find(word, watch_); }

  [[gnu::always_inline]] void prefetch(WordId source, WordId target) const {
    graph_.prefetch(source);
    graph_.prefetch(target);
  }

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    return search_.search(sources, targets);
  }

 private:
  [[no_unique_address]] Watch watch_;
  WordGraph graph_;
  WordIndex index_;
  GraphSearch<Watch> search_;
};

}  // namespace

SolverKind indexed_solver() {
  return {.name = "indexed",
          .idea = "tuned for some queries: a graph built by sorting, both ends",
          .group = Group::tuned,
          .bounds = {.prepare = {.n = 1, .l = 2},  // 2·L passes that move a word of L letters.
                     .query = {.n = 1, .l = 1},
                     .space = {.n = 1, .l = 1}},
          .prepare = prepare<Indexed>,
          .repays_against = "packed",
          .overlaps_batches = true,
          .role = Role::landmark};
}

}  // namespace ladder
