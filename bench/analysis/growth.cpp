#include "bench/analysis/growth.hpp"

#include <algorithm>

namespace ladder {
namespace {

struct Quantity {
  std::string_view name;
  Bound Bounds::* bound;
  double Round::* time = nullptr;
};

constexpr std::array quantities{Quantity{"query_steps", &Bounds::query},
                                Quantity{"prepare_steps", &Bounds::prepare},
                                Quantity{"query_letters", &Bounds::query},
                                Quantity{"prepare_letters", &Bounds::prepare},
                                Quantity{"query_ns", &Bounds::query, &Round::query_ns},
                                Quantity{"prepare_ns", &Bounds::prepare, &Round::prepare_ns},
                                Quantity{"bytes", &Bounds::space}};

/// Sizes are timed one after another, so times are scaled to the machine's usual speed.
std::optional<double> measured(const Cell& cell, const Quantity& quantity, double calibration) {
  if (quantity.time != nullptr)
    return calibration *
           paired_ratio(cell.each(quantity.time), cell.each(&Round::calibration_ns)).value;
  if (quantity.name == "bytes") return cell.verification.bytes;
  const std::string counter(quantity.name);
  if (!cell.verification.work.contains(counter)) return std::nullopt;
  return cell.work(counter);
}

AxisFit fit_axis(const SeriesSummary& series, const SolverInfo& solver, const Quantity& quantity,
                 std::size_t axis, double calibration) {
  AxisFit fit{.series = series.info.name};
  for (const WorkloadSummary& workload : series.workloads) {
    const Cell* cell = workload.timed(solver.name);
    if (const auto value = cell == nullptr ? std::nullopt : measured(*cell, quantity, calibration))
      fit.samples.push_back({workload.value_of(series.info.variable), *value});
  }
  const bool is_time = quantity.time != nullptr;
  fit.law = fit_power_law(fit.samples, is_time ? 0.3 : 0.15);
  if (fit.law.exponent && !is_time) fit.law.exponent->interval.reset();  // Counts have no noise.
  const Bound bound = solver.bounds.*quantity.bound;
  if (solver.built_in) fit.claimed = std::array{bound.n, bound.l, bound.a}.at(axis);
  return fit;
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

std::string_view AxisFit::agreement() const {
  if (!law.exponent || !claimed) return {};
  const Estimate& exponent = *law.exponent;
  if ((exponent.interval ? exponent.interval->low : exponent.value) > *claimed + exponent_slack)
    return "exceeds";
  if (exponent.value > *claimed + exponent_slack) return "unclear";
  return exponent.value < *claimed - exponent_slack ? "below" : "meets";
}

std::vector<GrowthFit> fit_growth(const Summary& summary) {
  std::vector<GrowthFit> fits;
  for (const SeriesSummary& series : summary.series) {
    const auto axis = static_cast<std::size_t>(
        std::ranges::find(growth_variables, series.info.variable) - growth_variables.begin());
    if (series.info.study != "growth" || axis == growth_variables.size()) continue;
    const double calibration = usual_calibration(series);
    for (const SolverInfo& solver : summary.header.solvers) {
      if (std::ranges::count(series.info.solvers, solver.name) == 0) continue;
      for (const Quantity& quantity : quantities) {
        const bool is_count = quantity.time == nullptr && quantity.name != "bytes";
        if (is_count && !solver.built_in) continue;
        if (quantity.name.ends_with("_steps") && summary.header.version == 1) continue;
        if (summary.is_one_shot(solver.name) && quantity.name != "query_ns") continue;
        auto fit = std::ranges::find_if(fits, [&](const GrowthFit& known) {
          return known.solver == solver.name && known.quantity == quantity.name &&
                 known.family == series.info.source && known.axes[axis].series.empty();
        });
        if (fit == fits.end())
          fit = fits.insert(fit, {solver.name, std::string(quantity.name), series.info.source, {}});
        fit->axes[axis] = fit_axis(series, solver, quantity, axis, calibration);
      }
    }
  }
  return fits;
}

}  // namespace ladder
