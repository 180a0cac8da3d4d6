// Time and memory along each series, and on the workloads that stand alone.
#include <algorithm>
#include <utility>

#include "bench/report/growth_text.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

/// A column for each workload.
Table one_shot_table(const std::vector<const WorkloadSummary*>& workloads, const Header& header,
                     std::size_t name_from) {
  Table table{{{"one-shot time"}, {"neighbours a word"}, {"mean answer"}}};
  for (const WorkloadSummary* workload : workloads) {
    table.rows[0].emplace_back(printable(workload->name.substr(name_from), 70));
    table.rows[1].emplace_back(show_number(workload->facts.mean_degree));
    table.rows[2].emplace_back(
        workload->fingerprint.empty() ? "-" : show_mean_answer(workload->facts.mean_ladder));
  }
  for (const SolverInfo& solver : header.solvers) {
    Entries row{solver.name};
    for (const WorkloadSummary* workload : workloads) {
      const auto cell = std::ranges::find(workload->cells, solver.name, &Cell::solver);
      if (cell == workload->cells.end()) {
        row.emplace_back();
      } else {
        row.push_back(cell->ok() ? Entry(time_of(*cell, one_shot).value, show_time)
                                 : Entry(std::string(failure_word(cell->outcome.status))));
      }
    }
    if (std::ranges::count(row, "", &Entry::text) < std::ssize(workloads))
      table.rows.push_back(row);
  }
  return table;
}

/// A line's last mark says why it ends, if its solver failed at the next size.
Chart size_chart(const SeriesSummary& series, const Measure& measure) {
  Chart chart{.title = capitalised(measure.title),
              .workload = series_text(series),
              .x = variable_axis(series.info.variable),
              .y = {.show = show_of(measure)},
              .follows_picks = true};
  for (const std::string& solver : series.info.solvers) {
    bool is_drawing = false;
    for (const WorkloadSummary& workload : series.workloads) {
      const auto cell = std::ranges::find(workload.cells, solver, &Cell::solver);
      if (cell == workload.cells.end()) continue;
      if (!cell->ok()) {
        if (is_drawing) chart.marks.back().note = failure_word(cell->outcome.status);
        is_drawing = false;
      }
      if (!cell->has_apart(measure)) continue;
      const Estimate value = measure.is_exact() ? Estimate{cell->count(measure).value_or(0)}
                                                : time_of(*cell, {measure.name});
      const double size = workload.value_of(series.info.variable);
      if (value.value <= 0 || size <= 0) continue;
      chart.marks.push_back({solver, size, value.value, "", value.interval});
      is_drawing = true;
    }
  }
  return chart;
}

Parts write_sizes(const Summary& summary, OwnSeries /*own*/) {
  Parts parts;
  const auto add_part = [&](const std::string& title) -> Part& {
    return parts.emplace_back(Part{title, {}, parts.empty() ? Depth::brief : Depth::tables});
  };
  std::vector<const WorkloadSummary*> singles;
  for (const SeriesSummary& series : summary.series) {
    if (series.info.variable.empty()) {
      singles.push_back(series.workloads.data());
      continue;
    }
    Part& part = add_part(series.info.name);
    for (const Measure* drawn : {&measure::one_shot_time, &measure::query_time,
                                 &measure::prepare_time, &measure::held_memory}) {
      const Chart chart = size_chart(series, *drawn);
      if (!chart.marks.empty())
        part.add(chart, part.blocks.size() < 2 ? Depth::handout : Depth::screen);
    }
    std::vector<const WorkloadSummary*> sizes;
    sizes.reserve(series.workloads.size());
    for (const WorkloadSummary& workload : series.workloads) sizes.push_back(&workload);
    part.add(one_shot_table(sizes, summary.header, sizes.front()->name.rfind(' ') + 1),
             Depth::tables);
  }
  if (singles.size() > (parts.empty() ? 1U : 0U))
    add_part("Workloads of one size")
        .add(one_shot_table(singles, summary.header, 0), Depth::tables);
  return parts;
}

}  // namespace

Topic sizes_topic() {
  return {.name = "series",
          .title = "Other sizes and shapes",
          .menu = "Series",
          .reads = Topic::Reads::any_run,
          .write = write_sizes};
}

}  // namespace ladder
