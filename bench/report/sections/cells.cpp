// A row for each solver on each workload.

#include <algorithm>

#include "bench/report/topic.hpp"

namespace ladder {
namespace {

Parts write_cells(const Summary& summary, OwnSeries /*own*/) {
  Table table{{{"solver", "workload", "words", "one-shot", "prepare", "query", "in a batch",
                "memory", "peak", "rounds", "queries timed"}},
              2};
  std::vector<Measure> work{measure::query_steps, measure::query_expanded,
                            measure::query_candidates};
  for (const Measure& counter : summary.own_counters()) {
    if (counter.stage == Measure::query &&
        std::ranges::count(work, counter.name, &Measure::name) == 0)
      work.push_back(counter);
  }
  for (const Measure& counter : work) table.rows[0].emplace_back(counter.noun());
  summary.for_each_cell([&](const auto&, const WorkloadSummary& workload, const Cell& cell) {
    if (!cell.ok()) return;
    Entries& row = table.rows.emplace_back(Entries{
        cell.solver, workload.name, {static_cast<double>(workload.facts.words), show_count}});
    for (const Measure* time : {&measure::one_shot_time, &measure::prepare_time,
                                &measure::query_time, &measure::batch_time})
      row.push_back(cell.has_apart(*time) ? Entry(time_of(cell, {time->name}), show_time)
                                          : Entry("-"));
    for (const Measure* memory : {&measure::held_memory, &measure::peak_memory})
      row.emplace_back(cell.count(*memory), show_bytes);
    for (const std::size_t count : {cell.rounds.size(), cell.queries()})
      row.emplace_back(static_cast<double>(count), Show{show_count});
    for (const Measure& counter : work) row.emplace_back(cell.count(counter), Show{show_count});
  });
  return {{.blocks = {{Sentence{"Choose a heading to sort. The columns from steps on "
                                "are means of exact counts for a query.",
                                Tone::soft},
                       Depth::screen},
                      {table, Depth::screen}}}};
}

}  // namespace

Topic cells_topic() {
  return {
      .name = "cells", .title = "Every time", .reads_sparse_workloads = true, .write = write_cells};
}

}  // namespace ladder
