#include "bench/sessions/measures.hpp"

#include <algorithm>

namespace ladder {

const std::vector<Measure>& measures() {
  static const std::vector<Measure> table = [] {
    std::vector<Measure> rows{
        measure::query_steps,
        {"prepare_steps", "prepare steps", Unit::steps, Measure::prepare, &Bounds::prepare},
        measure::query_letters,
        {"prepare_letters", "prepare letters", Unit::steps, Measure::prepare, &Bounds::prepare},
        measure::prepare_time,
        measure::query_time,
        measure::one_shot_time,
        measure::prepare_instructions,
        measure::query_instructions,
        measure::one_shot_instructions,
        measure::prepare_cache_misses,
        measure::query_cache_misses,
        measure::one_shot_cache_misses,
        measure::prepare_branch_misses,
        measure::query_branch_misses,
        measure::one_shot_branch_misses,
        measure::held_memory,
        measure::peak_memory,
        measure::batch_time,
        {"largest_frontier", "largest frontier"},
        measure::query_candidates,
        measure::query_expanded};
    for (const std::string counter :
         {"candidates", "cleared", "compared", "copied", "expanded", "hashed", "lookups"})
      rows.push_back({"prepare_" + counter, "prepare " + counter, Unit::steps, Measure::prepare});
    for (const std::string counter : {"cleared", "compared", "copied", "hashed", "lookups"})
      rows.push_back({"query_" + counter, "query " + counter, Unit::steps, Measure::query});
    return rows;
  }();
  return table;
}

std::optional<Measure> measure_named(std::string_view name) {
  const auto found = std::ranges::find(measures(), name, &Measure::name);
  if (found != measures().end()) return *found;
  const bool is_of_queries = name.starts_with("query_");
  if (!is_of_queries && !name.starts_with("prepare_")) return std::nullopt;
  std::string title(name);
  title[title.find('_')] = ' ';
  // It may count what is good, such as the hits of a cache, so a rise is no regression.
  return Measure{.name = std::string(name),
                 .title = title,
                 .stage = is_of_queries ? Measure::query : Measure::prepare,
                 .is_gated = false};
}

std::vector<Measure> measures_with(const Counts& counts) {
  std::vector<Measure> rows = measures();
  for (const auto& [name, count] : counts) {
    const std::optional<Measure> row = measure_named(name);
    if (row && std::ranges::count(measures(), name, &Measure::name) == 0) rows.push_back(*row);
  }
  return rows;
}

}  // namespace ladder
