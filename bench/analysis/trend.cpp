#include "bench/analysis/trend.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

namespace ladder {
namespace {

constexpr std::size_t fewest_sizes = 3;
constexpr double highest_power = 3;

double slope_between(Sample low, Sample high) {
  return std::log(high.y / low.y) / std::log(high.x / low.x);
}

/// The samples of these sizes, less any that was held up.
std::vector<Sample> samples_of(std::span<const Sample> sizes, std::span<const Sample> samples) {
  constexpr double stalled = 2;
  std::vector<Sample> kept;
  std::ranges::copy_if(samples, std::back_inserter(kept), [&](Sample sample) {
    const auto size = std::ranges::find(sizes, sample.x, &Sample::x);
    return size != sizes.end() && sample.y <= stalled * size->y;
  });
  return kept;
}

/// Steeper than any power that we name, and still getting steeper, which no power does.
bool is_exponential(std::span<const Sample> sizes, const Estimate& exponent) {
  if (sizes.size() < (2 * fewest_sizes) - 1 || !exponent.surely_above(highest_power + 0.5))
    return false;
  const auto before = sizes.last((2 * fewest_sizes) - 1).first(fewest_sizes);
  return exponent.value > fit_on_log_axes(before).slope.value + 1;
}

Estimate doubling_of(std::span<const Sample> samples) {
  std::vector<double> xs;
  std::vector<double> doublings;
  for (const Sample sample : samples) {
    xs.push_back(sample.x);
    doublings.push_back(std::log2(sample.y));
  }
  const Estimate rate = fit_line(xs, doublings).slope;
  Estimate doubling{1 / rate.value};
  if (rate.interval) doubling.interval = {1 / rate.interval->high, 1 / rate.interval->low};
  return doubling;
}

std::string why_no_class(const Estimate& exponent, double power, std::span<const Sample> top) {
  const double slope_before = slope_between(top[0], top[1]);
  const double last_slope = slope_between(top[1], top[2]);
  const Interval range = exponent.interval.value_or(Interval{-1, highest_power});
  if (exponent.value > highest_power + class_slack) return "it is steeper than cubic";
  if (range.high - range.low > 2 * class_slack || exponent.value < -class_slack)
    return "the times vary too much";
  // Lower terms fade, so a curve that approaches a power from below is nearest to it at its top.
  const double nearest = std::clamp(power, exponent.value, std::max(exponent.value, last_slope));
  if (std::abs(nearest - power) > class_slack || range.low < power - 0.5 ||
      range.high > power + 0.5) {
    const auto below = static_cast<std::size_t>(std::clamp(exponent.value, 0.0, highest_power - 1));
    return fmt::format("it lies between {} and {}", order_names.at(below),
                       order_names.at(below + 1));
  }
  // A higher term lifts the slope gradually. A leap from below the power is a full cache.
  const bool steepens = last_slope > power + 0.5 && slope_before > power - 0.25;
  return steepens ? "the curve is still getting steeper" : "";
}

}  // namespace

std::vector<Sample> medians_by_size(std::span<const Sample> samples) {
  std::map<double, std::vector<double>> times;
  for (const Sample sample : samples) times[sample.x].push_back(sample.y);
  std::vector<Sample> medians;
  medians.reserve(times.size());
  for (const auto& [size, all] : times) medians.push_back({size, median(all).value});
  return medians;
}

Trend find_trend(std::span<const Sample> samples) {
  const std::vector<Sample> medians = medians_by_size(samples);
  if (medians.size() < fewest_sizes) return {.why_not = "fewer than three sizes could be timed"};
  if (std::ranges::any_of(samples, [](Sample sample) { return sample.y <= 0; }))
    return {.why_not = "some of its times are zero"};
  const std::span all(medians);
  std::span fitted = all.last(fewest_sizes);
  const Estimate at_top = fit_on_log_axes(samples_of(fitted, samples)).slope;
  if (is_exponential(all, at_top)) {
    return {.order = Order::exponential,
            .doubling = doubling_of(samples_of(fitted, samples)),
            .sizes = {fitted.front().x, fitted.back().x}};
  }
  constexpr double agrees = 0.2;
  while (fitted.size() < all.size()) {
    const std::span wider = all.last(fitted.size() + 1);
    if (std::abs(slope_between(wider[0], wider[1]) - at_top.value) > agrees) break;
    fitted = wider;
  }
  const Estimate exponent = fit_on_log_axes(samples_of(fitted, samples)).slope;
  const double power = std::clamp(std::round(exponent.value), 0.0, highest_power);
  Trend trend{.why_not = why_no_class(exponent, power, all.last(fewest_sizes)),
              .exponent = exponent,
              .sizes = {fitted.front().x, fitted.back().x}};
  if (trend.why_not.empty()) trend.order = static_cast<Order>(power);
  return trend;
}

}  // namespace ladder
