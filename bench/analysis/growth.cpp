#include "bench/analysis/growth.hpp"

#include <algorithm>

namespace ladder {
namespace {

AxisFit fit_axis(const SeriesSummary& series, const SolverInfo& solver, const Measure& measure,
                 std::size_t axis) {
  // Sizes are timed one after another. So times are scaled to the machine's usual speed, and the
  // rounds of one size, which share that moment's luck, count as one sample.
  const double calibration = usual_calibration(series);
  std::vector<Sample> samples;
  for (const WorkloadSummary& workload : series.workloads) {
    const Cell* cell = workload.timed(solver.name);
    if (cell == nullptr || !cell->has(measure) || workload.facts.is_too_sparse()) continue;
    samples.push_back({workload.value_of(series.info.variable),
                       measure.is_exact()
                           ? cell->count(measure).value_or(0)
                           : mean(calibrated_times(*cell, {measure.name}, calibration)).value});
  }
  AxisFit found{.fit = fit_samples(samples), .series = series.info.name, .samples = samples};
  if (found.fit.exponent && measure.is_exact()) found.fit.exponent->interval.reset();
  if (solver.bounds && measure.claim != nullptr) {
    const Bound bound = (*solver.bounds).*measure.claim;
    found.claimed = std::array{bound.n, bound.l, bound.a}.at(axis);
  }
  return found;
}

bool is_fitted(const Summary& summary, const std::string& solver, const Measure& measure) {
  bool found = false;
  summary.for_each_cell([&](const auto&, const auto&, const Cell& cell) {
    found = found || (cell.solver == solver && cell.has(measure) &&
                      (cell.has_apart(measure) || measure.stage == Measure::query));
  });
  return found;
}

}  // namespace

double usual_calibration(const SeriesSummary& series) {
  std::vector<double> all;
  for (const WorkloadSummary& workload : series.workloads) {
    for (const Cell& cell : workload.cells) {
      for (const Round& round : cell.rounds) all.push_back(round.calibration_ns);
    }
  }
  return median(all).value;
}

Agreement AxisFit::agreement() const {
  const std::optional<Estimate> exponent = fit.power_law();
  if (!exponent || !claimed) return Agreement::none;
  if ((exponent->interval ? exponent->interval->low : exponent->value) > *claimed + exponent_slack)
    return Agreement::exceeds;
  if (exponent->value > *claimed + exponent_slack) return Agreement::unclear;
  return exponent->value < *claimed - exponent_slack ? Agreement::below : Agreement::meets;
}

std::vector<Measure> fitted_measures(const Summary& summary) {
  std::vector<Measure> rows = measures();
  std::erase_if(rows, [](const Measure& row) { return row.claim == nullptr; });
  for (const Measure& counter : summary.own_counters()) {
    if (counter.claim == nullptr) rows.push_back(counter);
  }
  return rows;
}

std::vector<GrowthFit> fit_growth(const Summary& summary) {
  const std::vector<Measure> fitted = fitted_measures(summary);
  std::vector<GrowthFit> fits;
  for (const SeriesSummary& series : summary.series) {
    const auto axis = static_cast<std::size_t>(
        std::ranges::find(growth_variables, series.info.variable) - growth_variables.begin());
    if (series.info.study != "growth" || axis == growth_variables.size()) continue;
    for (const SolverInfo& solver : summary.header.solvers) {
      if (std::ranges::count(series.info.solvers, solver.name) == 0) continue;
      for (const Measure& measure : fitted) {
        if (!is_fitted(summary, solver.name, measure)) continue;
        auto fit = std::ranges::find_if(fits, [&](const GrowthFit& known) {
          return known.solver == solver.name && known.quantity == measure.name &&
                 known.family == series.info.source && known.axes[axis].series.empty();
        });
        if (fit == fits.end())
          fit = fits.insert(fit, {solver.name, measure.name, series.info.source, {}});
        fit->axes[axis] = fit_axis(series, solver, measure, axis);
      }
    }
  }
  return fits;
}

}  // namespace ladder
