// How many queries it takes for each index to repay its prepare.

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/ranges.h>

#include "bench/analysis/ranking.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

/// An index, and a solver whose slower queries must repay it. Ours name their own rivals. A user's
/// solver meets every other, and the one with the longer prepare is the index.
std::vector<std::pair<const Cell*, const Cell*>> rivalries(const Summary& summary,
                                                           const WorkloadSummary& workload) {
  std::vector<std::pair<const Cell*, const Cell*>> pairs;
  for (const SolverInfo& one : summary.header.solvers) {
    for (const SolverInfo& other : summary.header.solvers) {
      const Cell* index = workload.comparable(one.name);
      const Cell* rival = workload.comparable(other.name);
      if (index == nullptr || rival == nullptr || is_one_shot(index->type) ||
          is_whole_program(rival))
        continue;
      const bool has_yours = one.group == Group::yours || other.group == Group::yours;
      const bool prepares_longer =
          time_of(*index, one_prepare).value > time_of(*rival, one_prepare).value;
      // One that is ahead from the first query on has nothing to repay.
      const bool starts_behind = time_of(*index, one_shot).value > time_of(*rival, one_shot).value;
      if (one.repays_against == other.name ||
          (has_yours && prepares_longer && (starts_behind || one.group == Group::yours)))
        pairs.emplace_back(index, rival);
    }
  }
  return pairs;
}

Parts write_break_even(const Summary& summary, OwnSeries /*own*/) {
  const WorkloadSummary& workload = *summary.lead_workload();
  Table table{{{"index", "against", "queries", "95% interval"}}, 2};
  Chart chart{Chart::Kind::dots,
              "Queries until an index has repaid its prepare",
              workload_text(workload),
              {"queries", show_count}};
  for (const auto& [index, rival] : rivalries(summary, workload)) {
    const auto [saving, queries] = break_even(*index, *rival);
    Entries& row = table.rows.emplace_back(Entries{index->solver, rival->solver, "never", ""});
    if (saving == BreakEven::Saving::unmeasurable) row[2] = "no measurable saving";
    if (!queries.interval) continue;
    row[2] = {queries.value, show_count};
    row[3] = Entry(queries, show_count).note;
    chart.marks.push_back({fmt::format("{} against {}", index->solver, rival->solver),
                           queries.value, 0, index->solver, queries.interval});
  }
  if (table.rows.size() == 1) return {};
  std::ranges::stable_sort(chart.marks, {}, &Mark::x);
  std::vector<Block> evidence{{table}};
  if (!chart.marks.empty()) evidence.push_back({chart, Depth::screen});
  return finding(fmt::format("On {}, an index has repaid its prepare after this many queries.",
                             size_text(workload.facts)),
                 evidence);
}

}  // namespace

Topic break_even_topic() {
  return {
      .name = "break-even",
      .title = "When an index repays its cost",
      .needs =
          "four rounds of a solver that builds an index, and of one that it should repay against",
      .write = write_break_even};
}

}  // namespace ladder
