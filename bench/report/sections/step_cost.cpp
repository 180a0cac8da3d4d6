// Where time outgrows steps: what one step costs at each size, which is where the caches show.

#include <algorithm>

#include <fmt/format.h>

#include "bench/analysis/causes.hpp"
#include "bench/analysis/growth.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

/// Round by round, on a machine whose calibration kernel takes so long.
std::vector<double> step_costs(const Cell& cell, const Measure& step, double calibration_ns) {
  std::vector<double> costs = calibrated_times(cell, one_query, calibration_ns);
  for (double& cost : costs) cost /= cell.count(step).value_or(0);
  return costs;
}

/// Adds the solver's line and row. Returns how many times longer a step takes at the largest size
/// than at the smallest.
Estimate add_solver(Chart& chart, Table& table, const SeriesSummary& series,
                    const std::string& solver, double risk) {
  const double calibration = usual_calibration(series);
  std::optional<Measure> step;
  std::vector<Mark> marks;
  std::vector<std::vector<double>> costs;
  for (const WorkloadSummary& workload : series.workloads) {
    const Cell* cell = workload.timed(solver);
    if (cell != nullptr && !step) step = work_of(*cell);
    if (cell == nullptr || !step || cell->count(*step).value_or(0) == 0) continue;
    costs.push_back(step_costs(*cell, *step, calibration));
    marks.push_back({solver, workload.value_of("N"), mean(costs.back()).value});
  }
  const Estimate rise =
      costs.size() < 2 ? Estimate{} : unpaired_ratio(costs.back(), costs.front(), risk);
  if (!rise.interval || !step) return rise;
  chart.marks.insert(chart.marks.end(), marks.begin(), marks.end());
  Entries& row = table.rows.emplace_back(
      Entries{solver, step->noun(),
              fmt::format("{} to {}", show_count(marks.front().x), show_count(marks.back().x)),
              show_times(marks.front().y, marks.back().y), show_ratio(rise)});
  row[2].order = marks.back().x;
  row[3].order = marks.back().y;
  row[4].order = rise.value;
  return rise;
}

Parts write_step_cost(const Summary& summary, OwnSeries /*own*/) {
  Table table{{{"solver", "counted in", "words", "cost of one", "rise"}}, 2};
  Chart chart{.title = "Time for one step of a query",
              .x = variable_axis("N"),
              .y = {std::string(scaled_time_title), show_time},
              .follows_picks = true};
  // The intervals hold together, so that looking at many solvers finds no false rise.
  const double risk =
      usual_risk / std::max(1.0, static_cast<double>(summary.header.solvers.size()));
  std::string family;
  Words outgrowing;
  for (const SeriesSummary& series : summary.series) {
    if (series.info.study != "growth" || series.info.variable != "N") continue;
    if (chart.marks.empty()) family = series.info.source;
    // A solver's line is from one series, and all are from one family.
    for (const std::string& solver : series.info.solvers) {
      if (series.info.source != family || std::ranges::count(chart.marks, solver, &Mark::label) > 0)
        continue;
      if (add_solver(chart, table, series, solver, risk).surely_above(1))
        outgrowing.push_back(solver);
    }
  }
  if (chart.marks.empty()) return {};
  chart.workload = fmt::format("the {} family", family);
  return finding(
      outgrowing.empty()
          ? fmt::format(
                "On {}, cannot tell whether any solver's step takes longer on more words: no "
                "interval lies wholly above 1.",
                chart.workload)
          : fmt::format(
                "On {}, time outgrows steps for {}. The whole interval of their rise is above "
                "1, as it is when tables outgrow a cache.",
                chart.workload, show_list(outgrowing)),
      {{chart}, {table}});
}

}  // namespace

Topic step_cost_topic() {
  return {.name = "step-cost",
          .title = "The cost of a step",
          .needs =
              "four rounds in a growth series that varies the number of words, and for a solver of "
              "yours counters() or --instructions",
          .write = write_step_cost};
}

}  // namespace ladder
