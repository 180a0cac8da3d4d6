#include "bench/analysis/statistics.hpp"

#include <algorithm>
#include <cmath>

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>

namespace ladder {
namespace {

constexpr double tail = 0.025;

/// The median, and the interval from the `rank`th smallest to the `rank`th largest, counting
/// from 1.
Estimate median_within(std::vector<double> samples, std::size_t rank) {
  if (samples.empty()) return {};
  const double value = boost::math::statistics::median(samples);
  if (rank == 0) return {.value = value};
  std::ranges::sort(samples);
  return {value, Interval{samples[rank - 1], samples[samples.size() - rank]}};
}

}  // namespace

Estimate median(std::vector<double> samples) {
  const boost::math::binomial below_median(static_cast<double>(samples.size()), 0.5);
  std::size_t rank = 0;
  while (cdf(below_median, static_cast<double>(rank)) <= tail) ++rank;
  return median_within(std::move(samples), rank);
}

Estimate paired_ratio(std::span<const double> top, std::span<const double> bottom) {
  std::vector<double> ratios(std::min(top.size(), bottom.size()));
  for (std::size_t i = 0; i < ratios.size(); ++i) ratios[i] = top[i] / bottom[i];
  return median(std::move(ratios));
}

Estimate unpaired_ratio(std::span<const double> top, std::span<const double> bottom) {
  std::vector<double> ratios;
  for (const double above : top) {
    for (const double below : bottom) ratios.push_back(above / below);
  }
  const auto pairs = static_cast<double>(ratios.size());
  const double spread = std::sqrt(pairs * static_cast<double>(top.size() + bottom.size() + 1) / 12);
  const double rank = (pairs / 2) + 0.5 + (quantile(boost::math::normal(), tail) * spread);
  return median_within(std::move(ratios), static_cast<std::size_t>(std::max(0.0, rank)));
}

}  // namespace ladder
