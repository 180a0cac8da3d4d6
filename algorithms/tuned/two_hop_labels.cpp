#include "algorithms/tuned/two_hop_labels.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "algorithms/tuned/sweep.hpp"

namespace ladder {
namespace {

constexpr int far_apart = std::numeric_limits<int>::max() / 2;

/// Well-connected words first. Ties are scattered, which on a chain halves it again and again.
std::vector<WordId> by_importance(const WordGraph& graph) {
  std::vector<std::pair<std::uint64_t, WordId>> keyed;
  keyed.reserve(graph.word_count());
  for (WordId word = 0; word < graph.word_count(); ++word) {
    const std::uint32_t scattered = word * 0x9e37'79b1U;
    keyed.emplace_back(graph.degree(word) << 32U | scattered, word);
  }
  std::ranges::sort(keyed, std::greater{});
  std::vector<WordId> order(keyed.size());
  std::ranges::transform(keyed, order.begin(), [](const auto& key) { return key.second; });
  return order;
}

/// A word's label holds exactly the words that outrank all others on the shortest ladders to them,
/// so one search gives its size.
std::size_t predict_label_size(const WordGraph& graph, Sweep& sweep,
                               const std::vector<WordId>& ranks, WordId word) {
  std::vector<WordId> best_on_the_way = ranks;
  std::size_t size = 0;
  for (const WordId reached : sweep.run(word)) {
    const WordId best = best_on_the_way[reached];
    size += best == ranks[reached] ? 1 : 0;
    graph.for_each_neighbour(reached, [&](WordId next) {
      if (sweep.steps(next) > sweep.steps(reached)) {
        best_on_the_way[next] = std::min(best_on_the_way[next], best);
      }
    });
  }
  return size;
}

/// Samples labels from all over the order, and stops once those alone show that it will not fit
/// in the memory. Each entry is added after a scan of its label so far, which bounds the time too.
void refuse_if_too_large(const WordGraph& graph, const std::vector<WordId>& order,
                         std::size_t entry_bytes, const Resources& resources) {
  constexpr std::size_t samples = 16;
  std::vector<WordId> ranks(order.size());
  for (WordId rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
  Sweep sweep(graph);
  std::uint64_t sampled_bytes = 0;
  double sampled_scans = 0;
  for (std::size_t taken = 1; taken <= samples; ++taken) {
    const std::size_t stratum = taken * 7 % samples;
    const WordId word = order[((2 * stratum) + 1) * order.size() / (2 * samples)];
    const std::size_t size = predict_label_size(graph, sweep, ranks, word);
    sampled_bytes += size * entry_bytes;
    sampled_scans += static_cast<double>(size * size) / 2;
    if (sampled_bytes * order.size() / samples > resources.memory_bytes) {
      throw WouldNotFit(sampled_bytes * order.size() / taken);
    }
  }
  // A quarter of what an entry takes on random and English-like words, with the scans of the words
  // that are pruned. The rest is room for a faster machine and an unlucky sample.
  constexpr double fastest_scan_seconds = 1e-9;
  const double seconds =
      sampled_scans / samples * static_cast<double>(order.size()) * fastest_scan_seconds;
  if (seconds > resources.seconds) throw WouldTakeTooLong(seconds);
}

}  // namespace

template <class Watch>
TwoHopLabels::TwoHopLabels(const WordGraph& graph, const Resources& resources, Watch watch) {
  const std::vector<WordId> order = by_importance(graph);
  refuse_if_too_large(graph, order, sizeof(Entry) * 3 / 2, resources);  // Vectors grow by doubling.

  labels_.resize(order.size());
  std::vector<int> steps_to_landmark(order.size(), far_apart);
  std::vector<WordId> seen_by(order.size(), no_word);
  std::vector<std::pair<WordId, int>> queue;
  std::uint64_t entries = 0;
  for (WordId rank = 0; rank < order.size(); ++rank) {
    const WordId root = order[rank];
    for (const Entry& entry : labels_[root]) steps_to_landmark[entry.landmark] = entry.steps;
    seen_by[root] = rank;
    queue.assign({{root, 0}});
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const WordId word = queue[head].first;
      const int steps = queue[head].second;
      const bool covered = std::ranges::any_of(labels_[word], [&](const Entry& entry) {
        return steps_to_landmark[entry.landmark] + entry.steps <= steps;
      });
      if (covered) continue;  // By an earlier landmark, and so is everything beyond this word.
      labels_[word].push_back({rank, steps});
      ++entries;
      graph.for_each_neighbour(word, [&](WordId next) {
        if (seen_by[next] != rank) queue.emplace_back(next, steps + 1);
        seen_by[next] = rank;
      });
    }
    watch.tried(queue.size());
    for (const Entry& entry : labels_[root]) steps_to_landmark[entry.landmark] = far_apart;
    resources.require(entries * sizeof(Entry));
  }
  watch.expanded(entries);
  watch.cleared(entries + (3 * order.size()));
  for (std::vector<Entry>& label : labels_) label.shrink_to_fit();
}

template TwoHopLabels::TwoHopLabels(const WordGraph&, const Resources&, Observed);
template TwoHopLabels::TwoHopLabels(const WordGraph&, const Resources&, Unobserved);

int TwoHopLabels::length(WordId one, WordId other) const {
  int fewest = far_apart;
  auto left = labels_[one].begin();
  auto right = labels_[other].begin();
  while (left != labels_[one].end() && right != labels_[other].end()) {
    const auto order = left->landmark <=> right->landmark;
    if (std::is_eq(order)) fewest = std::min(fewest, left->steps + right->steps);
    left += std::is_lteq(order) ? 1 : 0;
    right += std::is_gteq(order) ? 1 : 0;
  }
  return fewest == far_apart ? no_ladder : fewest + 1;
}

}  // namespace ladder
