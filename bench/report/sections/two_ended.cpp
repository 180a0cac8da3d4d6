// How many fewer words a search from both ends expands, by the length of the ladder.

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/ranges.h>

#include "bench/report/topic.hpp"

namespace ladder {
namespace {

Parts write_two_ended(const Summary& /*summary*/, OwnSeries own) {
  Chart chart{.title = "The second end, by the length of the ladder",
              .x = {"ladder length", show_count},
              .y = {"words expanded: one end ÷ both", show_factor, 1}};
  std::vector<std::string> parts;
  for (const SeriesSummary* series : own) {
    std::vector<Mark> marks;
    for (const WorkloadSummary& workload : series->workloads) {
      const Cell* one = workload.timed("level-count");
      const Cell* both = workload.timed("bidirectional");
      if (one == nullptr || both == nullptr ||
          both->count(measure::query_expanded).value_or(0) == 0)
        continue;
      marks.push_back({series->info.name, workload.facts.mean_ladder,
                       one->count(measure::query_expanded).value_or(0) /
                           both->count(measure::query_expanded).value_or(0)});
    }
    if (marks.empty()) continue;
    const Mark most = std::ranges::max(marks, {}, &Mark::y);
    parts.push_back(
        fmt::format("on {}, at most {}× (ladders of {} words), and {}× for ladders of {}",
                    series->info.name, show_number(most.y), show_count(most.x),
                    show_number(marks.back().y), show_count(marks.back().x)));
    chart.workload += (chart.workload.empty() ? "" : ", ") + series->info.name;
    chart.marks.insert(chart.marks.end(), marks.begin(), marks.end());
  }
  if (parts.empty()) return {};
  return finding(fmt::format("A search from one end expands this many times the words of a search "
                             "from both: {}. At 1× "
                             "the second end saves nothing.",
                             fmt::join(parts, "; ")),
                 {{chart}});
}

}  // namespace

Topic two_ended_topic() {
  return {.name = "two-ended",
          .title = "The second end, by ladder length",
          .needs = "a two-ended series with times for level-count and bidirectional",
          .reads = Topic::Reads::all_own_series,
          .solvers = {"level-count", "bidirectional"},
          .write = write_two_ended};
}

}  // namespace ladder
