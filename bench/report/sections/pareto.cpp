// The solvers that no other beats on both memory and query time.

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/ranges.h>

#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

Parts write_pareto(const Summary& summary, OwnSeries /*own*/) {
  const WorkloadSummary& workload = *summary.lead_workload();
  Chart chart{Chart::Kind::scatter,
              "Query time against peak memory",
              workload_text(workload),
              {"peak memory", show_bytes},
              {"query", show_time}};
  for (const Cell& cell : workload.cells) {
    if (const auto bytes = cell.count(measure::peak_memory);
        bytes.value_or(0) > 0 && cell.may_win() && cell.has_apart(measure::query_time))
      chart.marks.push_back({cell.solver, bytes.value_or(0), time_of(cell, one_query).value});
  }
  const std::vector<std::string> front = pareto_front(chart.marks);
  if (front.size() < 2) return {};
  for (Mark& mark : chart.marks)
    mark.group = std::ranges::count(front, mark.label) > 0 ? "front" : "";
  return finding(fmt::format("On {}, no solver was measured as both smaller and faster to query "
                             "than {} (smallest first).",
                             size_text(workload.facts), show_list(front)),
                 {{chart}});
}

}  // namespace

Topic pareto_topic() {
  return {.name = "pareto",
          .title = "Time against memory",
          .needs = "two prepared solvers of which one is smaller and the other faster",
          .write = write_pareto};
}

}  // namespace ladder
