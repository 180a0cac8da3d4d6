// The counts of each solver on one workload, and which of them go with the differences in time.
#include <algorithm>

#include <fmt/format.h>

#include "bench/analysis/ranking.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

/// Users' own counters for a query, and what Valgrind counted of a prepare and a query.
std::vector<Measure> columns_of(const Summary& summary, const WorkloadSummary& workload) {
  std::vector<Measure> columns = summary.own_counters();
  const Simulated simulated = simulated_for(one_shot);
  columns.insert(columns.end(),
                 {simulated.instructions, simulated.cache_misses, simulated.branch_misses});
  std::erase_if(columns, [&](const Measure& column) {
    return std::ranges::none_of(workload.cells, [&](const Cell& cell) { return cell.has(column); });
  });
  return columns;
}

Table counts_table(const std::vector<const Cell*>& cells, const std::vector<Measure>& columns) {
  Table table{{{"solver", "one-shot"}}};
  for (const Measure& column : columns)
    table.rows[0].emplace_back(column.unit == Unit::steps ? column.title : column.noun());
  for (const Cell* cell : cells) {
    Entries& row =
        table.rows.emplace_back(Entries{cell->solver, {time_of(*cell, one_shot).value, show_time}});
    for (const Measure& column : columns) row.emplace_back(cell->count(column), Show{show_count});
  }
  return table;
}

/// A solver is set against the next faster, since those that are near in time are the most alike.
Sentence step_down(const Cell& slower, const Cell& faster) {
  const Estimate ratio = ratio_of(slower, faster, one_shot);
  const std::string cause = ratio.surely_above(1)
                                ? cause_text(cause_of(slower, faster, one_shot, ratio.value))
                                : "no difference in time is shown";
  return {.text = fmt::format("{} the time of {}. {}.", show_ratio(ratio), faster.solver,
                              capitalised(cause)),
          .label = slower.solver};
}

Parts write_causes(const Summary& summary, OwnSeries /*own*/) {
  const WorkloadSummary& workload = *summary.lead_workload();
  const std::vector<Measure> columns = columns_of(summary, workload);
  const std::vector<const Cell*> cells = rank(workload, one_shot).cells;
  if (columns.empty() || cells.empty()) return {};
  std::string sentence = fmt::format("These counts are means on {}.", size_text(workload.facts));
  if (columns.back().unit == Unit::misses)
    sentence +=
        " Instructions and misses are for a prepare and one query. The misses are simulated, with "
        "a first-level data cache of 32 KiB.";
  std::vector<Block> evidence{{counts_table(cells, columns), Depth::brief}};
  for (std::size_t at = 1; at < cells.size(); ++at)
    evidence.push_back({step_down(*cells[at], *cells[at - 1]), Depth::brief});
  return finding(sentence, evidence, Depth::brief);
}

}  // namespace

Topic causes_topic() {
  return {.name = "causes",
          .title = "Why one is slower",
          .needs = "--instructions, or a solver of yours with counters()",
          .write = write_causes};
}

}  // namespace ladder
