#include "algorithms/tuned/distance_table.hpp"

#include <bit>
#include <limits>
#include <utility>

#include "algorithms/tuned/all_pairs.hpp"
#include "algorithms/tuned/sweep.hpp"

namespace ladder {

template <class Watch>
std::optional<DistanceTable> DistanceTable::build(const WordGraph& graph,
                                                  const Resources& resources, Watch watch) {
  const std::uint64_t max_bytes = std::min<std::uint64_t>(
      resources.memory_bytes / 4 * 3, std::numeric_limits<std::uint32_t>::max());
  DistanceTable table;
  table.places_.resize(graph.word_count());

  // Ranks follow a search, so that the sources of a sweep are near each other and keep in step.
  std::vector<WordId> ranked;
  std::uint64_t bytes = 0;
  Sweep sweep(graph);
  for (WordId lowest = 0; lowest < graph.word_count(); ++lowest) {
    if (graph.component(lowest) != lowest) continue;
    const std::span<const WordId> members = sweep.run(lowest);
    watch.expanded(members.size());
    const int longest_possible = (2 * sweep.steps(members.back())) + 1;
    if (!std::in_range<std::uint8_t>(longest_possible)) return std::nullopt;
    for (WordId rank = 0; rank < members.size(); bytes += rank++) {
      table.places_[members[rank]] = {static_cast<std::uint32_t>(bytes), rank, lowest};
    }
    if (bytes > max_bytes) return std::nullopt;
    ranked.insert(ranked.end(), members.begin(), members.end());
  }

  table.steps_.resize(bytes);
  watch.cleared(bytes);
  AllPairs all_pairs(graph, resources.vector_instructions);
  for (std::span<const WordId> rest = ranked; !rest.empty();) {
    const Place first = table.places_[rest.front()];
    const auto end = std::ranges::find_if(
        rest, [&](WordId word) { return graph.component(word) != first.component; });
    watch.expanded(all_pairs.fill({rest.begin(), end}, table.steps_.data() + first.row));
    rest = {end, rest.end()};
  }
  return table;
}

template std::optional<DistanceTable> DistanceTable::build(const WordGraph&, const Resources&,
                                                           Observed);
template std::optional<DistanceTable> DistanceTable::build(const WordGraph&, const Resources&,
                                                           Unobserved);

}  // namespace ladder
