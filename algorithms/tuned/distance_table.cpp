#include "algorithms/tuned/distance_table.hpp"

#include <bit>
#include <limits>

#include "algorithms/tuned/sweep.hpp"
#include "algorithms/tuned/wide_sweep.hpp"

namespace ladder {

template <class Watch>
std::optional<DistanceTable> DistanceTable::build(const WordGraph& graph, std::uint64_t max_bytes,
                                                  Watch watch) {
  max_bytes = std::min<std::uint64_t>(max_bytes, std::numeric_limits<std::uint32_t>::max());
  DistanceTable table;
  table.places_.resize(graph.word_count());

  // Ranks follow a search, so that the 64 sources of a sweep are near each other and keep in step.
  std::vector<WordId> ranked;
  std::uint64_t bytes = 0;
  Sweep sweep(graph);
  for (WordId lowest = 0; lowest < graph.word_count(); ++lowest) {
    if (graph.component(lowest) != lowest) continue;
    const std::span<const WordId> members = sweep.run(lowest);
    watch.expanded(members.size());
    const int longest_possible = (2 * sweep.steps(members.back())) + 1;
    if (longest_possible > std::numeric_limits<std::uint8_t>::max()) return std::nullopt;
    for (WordId rank = 0; rank < members.size(); bytes += rank++) {
      table.places_[members[rank]] = {static_cast<std::uint32_t>(bytes), rank, lowest};
    }
    if (bytes > max_bytes) return std::nullopt;
    ranked.insert(ranked.end(), members.begin(), members.end());
  }

  table.lengths_.resize(bytes);
  watch.cleared(bytes);
  std::uint8_t* const lengths = table.lengths_.data();
  WideSweep wide(graph);
  for (std::size_t first = 0; first < ranked.size();) {
    const Place start = table.places_[ranked[first]];
    std::size_t last = first + 1;
    while (last < std::min(ranked.size(), first + WideSweep::width) &&
           graph.component(ranked[last]) == start.component) {
      ++last;
    }
    wide.run({&ranked[first], last - first}, [&](WordId word, std::uint64_t searches, int steps) {
      watch.expanded(1);
      watch.tried(graph.list(word).size());
      const Place place = table.places_[word];
      if (place.rank <= start.rank) return;
      const WordId lower_sources = place.rank - start.rank;
      if (lower_sources < WideSweep::width) searches &= (std::uint64_t{1} << lower_sources) - 1;
      std::uint8_t* const row = lengths + place.row + start.rank;
      for (; searches != 0; searches &= searches - 1) {
        row[std::countr_zero(searches)] = static_cast<std::uint8_t>(steps + 1);
      }
    });
    first = last;
  }
  return table;
}

template std::optional<DistanceTable> DistanceTable::build(const WordGraph&, std::uint64_t,
                                                           Observed);
template std::optional<DistanceTable> DistanceTable::build(const WordGraph&, std::uint64_t,
                                                           Unobserved);

}  // namespace ladder
