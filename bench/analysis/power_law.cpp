#include "bench/analysis/power_law.hpp"

#include <algorithm>
#include <cmath>

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/statistics/linear_regression.hpp>
#include <fmt/core.h>

namespace ladder {

PowerLaw fit_power_law(std::span<const Sample> samples, double tolerance) {
  if (samples.size() < 4) return {.why_not = "fewer than four sizes were measured"};
  if (std::ranges::all_of(samples, [](Sample sample) { return sample.y == 0; }))
    return {.why_not = "always zero"};
  if (std::ranges::any_of(samples, [](Sample sample) { return sample.y <= 0; }))
    return {.why_not = "zero at some sizes"};

  std::vector<double> xs;
  std::vector<double> ys;
  for (const Sample& sample : samples.first(samples.size() - 1)) {
    xs.push_back(std::log(sample.x));
    ys.push_back(std::log(sample.y));
  }
  if (xs.front() >= xs.back()) return {.why_not = "not varied"};
  const auto [intercept, slope] = boost::math::statistics::simple_ordinary_least_squares(xs, ys);

  double worst = 0;
  double squares = 0;
  for (std::size_t i = 0; i < xs.size(); ++i) {
    const double residual = intercept + (slope * xs[i]) - ys[i];
    worst = std::max(worst, std::abs(std::expm1(residual)));
    squares += residual * residual;
  }
  const double held_out =
      std::exp(intercept) * std::pow(samples.back().x, slope) / samples.back().y;
  PowerLaw law{.factor = std::exp(intercept), .worst_error = worst, .held_out_error = held_out - 1};
  if (worst > tolerance) {
    law.why_not = fmt::format("no power law fits: the best is {:.0f}% off", 100 * worst);
  } else if (held_out > 2 || held_out < 0.5) {
    law.why_not = fmt::format(
        "no power law fits: the best predicts {:.2g}× the largest size's value", held_out);
  } else {
    const auto count = static_cast<double>(xs.size());
    const double standard_error =
        std::sqrt(squares / (count - 2) / (count * boost::math::statistics::variance(xs)));
    const double margin = quantile(boost::math::students_t(count - 2), 0.975) * standard_error;
    law.exponent = Estimate{slope, Interval{slope - margin, slope + margin}};
  }
  return law;
}

}  // namespace ladder
