#include "bench/analysis/growth.hpp"

#include <cmath>

#include <fmt/ranges.h>

namespace ladder {
namespace {

constexpr double slack = 0.25;

struct Quantity {
  std::string_view name;
  Bound Bounds::* bound;
  double Round::* time = nullptr;
};

constexpr std::array quantities{Quantity{"query_letters", &Bounds::query},
                                Quantity{"prepare_letters", &Bounds::prepare},
                                Quantity{"query_ns", &Bounds::query, &Round::query_ns},
                                Quantity{"prepare_ns", &Bounds::prepare, &Round::prepare_ns},
                                Quantity{"bytes", &Bounds::space}};

double usual_calibration(const SeriesSummary& series) {
  std::vector<double> all;
  for (const WorkloadSummary& workload : series.workloads) {
    for (const Cell& cell : workload.cells) {
      for (const Round& round : cell.rounds) all.push_back(round.calibration_ns);
    }
  }
  return median(all).value;
}

/// Sizes are timed one after another, so times are scaled to the machine's usual speed.
double measured(const Cell& cell, const Quantity& quantity, double calibration) {
  if (quantity.time != nullptr)
    return calibration *
           paired_ratio(cell.each(quantity.time), cell.each(&Round::calibration_ns)).value;
  return quantity.name == "bytes" ? static_cast<double>(cell.verdict.bytes)
                                  : cell.work(std::string(quantity.name));
}

AxisFit fit_axis(const SeriesSummary& series, const SolverInfo& solver, const Quantity& quantity,
                 std::size_t axis, double calibration) {
  AxisFit fit{.series = series.info.name};
  for (const WorkloadSummary& workload : series.workloads) {
    if (const Cell* cell = workload.timed(solver.name)) {
      fit.samples.push_back(
          {workload.value_of(series.info.variable), measured(*cell, quantity, calibration)});
    }
  }
  const bool is_time = quantity.time != nullptr;
  fit.law = fit_power_law(fit.samples, is_time ? 0.3 : 0.15);
  if (fit.law.exponent && !is_time) fit.law.exponent->interval.reset();  // Counts have no noise.
  const Bound bound = solver.bounds.*quantity.bound;
  if (!solver.one_shot) fit.claimed = std::array{bound.n, bound.l, bound.a}.at(axis);
  return fit;
}

}  // namespace

std::string_view AxisFit::agreement() const {
  if (!law.exponent || !claimed) return {};
  const Estimate& exponent = *law.exponent;
  if ((exponent.interval ? exponent.interval->low : exponent.value) > *claimed + slack)
    return "exceeds";
  if (exponent.value > *claimed + slack) return "unclear";
  return exponent.value < *claimed - slack ? "below" : "meets";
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
        if (solver.one_shot && quantity.name != "query_ns") continue;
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

std::vector<std::string> growth_sentences(const std::vector<GrowthFit>& fits) {
  if (fits.empty()) return {};
  std::size_t judged = 0;
  std::size_t unclear = 0;
  std::vector<std::string> exceeding;
  std::map<std::string, double> worst_prediction;
  for (const GrowthFit& fit : fits) {
    for (std::size_t axis = 0; axis < fit.axes.size(); ++axis) {
      const AxisFit& one = fit.axes[axis];
      judged += one.agreement().empty() ? 0 : 1;
      unclear += one.agreement() == "unclear" ? 1 : 0;
      if (one.agreement() == "exceeds")
        exceeding.push_back(
            fmt::format("{} {} in {}", fit.solver, fit.quantity, growth_variables[axis]));
      if (fit.quantity != "query_ns" || !one.law.held_out_error) continue;
      double& worst = worst_prediction[fit.solver];
      worst = std::max(worst, std::abs(*one.law.held_out_error));
    }
  }
  if (worst_prediction.empty())
    return {"No exponent is given: a fit takes four sizes that a solver finished."};
  const auto close = std::ranges::count_if(worst_prediction,
                                           [](const auto& entry) { return entry.second <= 0.3; });
  std::vector<std::string> sentences{
      fmt::format("{} of {} measured exponents are within their claimed bounds.",
                  judged - unclear - exceeding.size(), judged)};
  if (unclear > 0)
    sentences.push_back(fmt::format(
        "{} of the times lie above theirs, but with intervals that reach back to them.", unclear));
  if (!exceeding.empty())
    sentences.push_back(fmt::format("Above their bounds: {}.", fmt::join(exceeding, "; ")));
  sentences.push_back(fmt::format(
      "Query time at every held-out size was predicted within 30% for {} of {} solvers.", close,
      worst_prediction.size()));
  return sentences;
}

}  // namespace ladder
