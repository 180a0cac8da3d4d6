// Tuned for very many queries: all searching is done at prepare, and a query reads the answer.
// Where a table of all distances fits, that is one byte (distance_table.hpp). Beyond that, or where
// ladders are too long for a byte, it is the merge of two short lists (two_hop_labels.hpp).

#include "algorithms/core/rules_layer.hpp"
#include "algorithms/core/word_index.hpp"
#include "algorithms/tuned/distance_table.hpp"
#include "algorithms/tuned/two_hop_labels.hpp"

namespace ladder {
namespace {

template <class Watch>
class Labels {
 public:
  static constexpr bool takes_repeats = true;

  explicit Labels(const Setup<Watch>& setup)
      : Labels(setup, WordGraph(setup.words, setup.alphabet_size, setup.resources)) {}

  [[nodiscard]] std::optional<WordId> find(Word word) const { return index_.find(word, watch_); }

  [[gnu::always_inline]] void prefetch(WordId source, WordId target) const {
    if (table_) table_->prefetch(source, target);
  }

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    if (sources.size() == 1 && targets.size() == 1) return length(sources[0], targets[0]);
    int shortest = no_ladder;
    for (const WordId source : sources) {
      for (const WordId target : targets) {
        const int found = length(source, target);
        if (shortest == no_ladder || (found != no_ladder && found < shortest)) shortest = found;
      }
    }
    return shortest;
  }

 private:
  // A sparse index seldom collides. It is built last, so that queries find it still in cache.
  static constexpr std::size_t slots_per_word = 4;

  Labels(const Setup<Watch>& setup, const WordGraph& graph)
      : watch_(setup.watch),
        table_(DistanceTable::build(graph, setup.resources, watch_)),
        two_hop_(table_ ? nullptr : std::make_unique<TwoHopLabels>(graph, setup.resources, watch_)),
        words_(graph.words()),
        index_(words_, slots_per_word) {
    graph.report_work(watch_);
    watch_.cleared(index_.slots());

    watch_.looked_up(words_.size());
    watch_.hashed(words_.size() * words_.length());
    watch_.copied(words_.size() * words_.length());
  }

  [[nodiscard]] int length(WordId source, WordId target) const {
    watch_.looked_up();
    if (table_) return table_->length(source, target);
    watch_.tried(two_hop_->label_size(source) + two_hop_->label_size(target));
    return two_hop_->length(source, target);
  }

  [[no_unique_address]] Watch watch_;
  std::optional<DistanceTable> table_;
  std::unique_ptr<TwoHopLabels> two_hop_;
  WordTable words_;
  WordIndex index_;
};

}  // namespace

SolverKind labels_solver() {
  return {.name = "labels",
          .idea = "tuned for very many queries: distances precomputed",
          .group = Group::tuned,
          .bounds = {.prepare = {.n = 2, .l = 2},  // For the table; two-hop labels can take N³.
                     .query = {.n = 1, .l = 1},    // With the table, L alone.
                     .space = {.n = 2, .l = 1}},
          .prepare = prepare<Labels>,
          .repays_against = "indexed",
          .overlaps_batches = true,
          .role = Role::landmark};
}

}  // namespace ladder
