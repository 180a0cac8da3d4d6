#include "bench/analysis/power_law.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace ladder {

Line fit_on_log_axes(std::span<const Sample> samples) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Sample& sample : samples) {
    xs.push_back(std::log(sample.x));
    ys.push_back(std::log(sample.y));
  }
  return fit_line(xs, ys);
}

PowerLaw fit_power_law(std::span<const Sample> samples, double tolerance) {
  if (samples.size() < 4) return {.why_not = "fewer than four sizes were measured"};
  if (std::ranges::all_of(samples, [](Sample sample) { return sample.y == 0; }))
    return {.why_not = "always zero"};
  if (std::ranges::any_of(samples, [](Sample sample) { return sample.y <= 0; }))
    return {.why_not = "zero at some sizes"};

  const std::span fitted = samples.first(samples.size() - 1);
  if (fitted.front().x >= fitted.back().x) return {.why_not = "not varied"};

  const Line line = fit_on_log_axes(fitted);
  const auto predicted_over_measured = [&](Sample sample) {
    return std::exp(line.at(std::log(sample.x))) / sample.y;
  };
  double worst = 0;
  for (const Sample sample : fitted)
    worst = std::max(worst, std::abs(predicted_over_measured(sample) - 1));
  const double held_out = predicted_over_measured(samples.back());
  PowerLaw law{
      .factor = std::exp(line.intercept), .worst_error = worst, .held_out_error = held_out - 1};
  if (worst > tolerance) {
    law.why_not = fmt::format("no power law fits: the best is {:.0f}% off", 100 * worst);
  } else if (held_out > 2 || held_out < 0.5) {
    law.why_not = fmt::format(
        "no power law fits: the best predicts {:.2g}× the largest size's value", held_out);
  } else {
    law.exponent = line.slope;
  }
  return law;
}

}  // namespace ladder
