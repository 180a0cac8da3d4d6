#include "bench/analysis/fit.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace ladder {
namespace {

constexpr std::size_t fewest_sizes = 3;  // Two always lie on a line, and show no scatter.
constexpr double highest_power = static_cast<int>(Order::cubic);

/// A smaller size joins the fit if its slope to the next is this near to that at the top.
constexpr double like_slope = 0.2;

double slope_between(Sample low, Sample high) {
  return std::log(high.y / low.y) / std::log(high.x / low.x);
}

Line fit_on_log_axes(std::span<const Sample> samples) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Sample& sample : samples) {
    xs.push_back(std::log(sample.x));
    ys.push_back(std::log(sample.y));
  }
  return fit_line(xs, ys);
}

std::map<double, std::vector<double>> by_size(std::span<const Sample> samples) {
  std::map<double, std::vector<double>> values;
  for (const Sample sample : samples) values[sample.x].push_back(sample.y);
  return values;
}

/// The samples of these sizes, less any that was held up.
std::vector<Sample> samples_of(std::span<const Sample> sizes, std::span<const Sample> samples) {
  auto values = by_size(samples);
  std::vector<Sample> kept;
  for (const Sample size : sizes) {
    for (const double value : without_stalls(values[size.x])) kept.push_back({size.x, value});
  }
  return kept;
}

double error_of(const Line& line, Sample sample) {
  return (std::exp(line.at(std::log(sample.x))) / sample.y) - 1;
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

/// The sizes at the top, with as many below them as keep to that slope.
std::span<const Sample> sizes_that_agree(std::span<const Sample> sizes, double slope) {
  std::size_t first = sizes.size() - fewest_sizes;
  while (first > 0 && std::abs(slope_between(sizes[first - 1], sizes[first]) - slope) <= like_slope)
    --first;
  return sizes.subspan(first);
}

/// Why the exponent does not show this power. `sizes` end with the largest.
Doubt doubt_of(const Estimate& exponent, double power, std::span<const Sample> sizes) {
  const Interval range = exponent.interval.value_or(Interval{-1, highest_power});
  if (exponent.value > highest_power + class_slack) return Doubt::too_steep;
  if (range.high - range.low > 2 * class_slack || exponent.value < -class_slack)
    return Doubt::too_noisy;
  // Lower-order terms fade with size, so the slope at the largest sizes is nearest the true power.
  const std::size_t top = sizes.size() - 1;
  const double last_slope = slope_between(sizes[top - 1], sizes[top]);
  const double nearest = std::clamp(power, exponent.value, std::max(exponent.value, last_slope));
  const bool may_be_another = range.low < power - 0.5 || range.high > power + 0.5;
  if (std::abs(nearest - power) > class_slack || may_be_another) return Doubt::between_powers;
  if (sizes.size() < fewest_sizes) return Doubt::none;
  // A higher term lifts the slope little by little. A slope that was still below the power, and
  // then jumps past it, is more likely a table that has outgrown a cache.
  const bool had_reached_it = slope_between(sizes[top - 2], sizes[top - 1]) > power - 0.25;
  return had_reached_it && last_slope > power + 0.5 ? Doubt::still_steepening : Doubt::none;
}

/// The one rule that gives an exponent its class.
Fit classed(const Estimate& exponent, std::span<const Sample> sizes) {
  const double power = std::clamp(std::round(exponent.value), 0.0, highest_power);
  const Doubt doubt = doubt_of(exponent, power, sizes);
  return {.order = doubt == Doubt::none ? static_cast<Order>(power) : Order::unknown,
          .doubt = doubt,
          .exponent = exponent,
          .sizes = {sizes.front().x, sizes.back().x}};
}

}  // namespace

std::vector<Sample> medians_by_size(std::span<const Sample> samples) {
  std::vector<Sample> medians;
  for (const auto& [size, values] : by_size(samples))
    medians.push_back({size, median(values).value});
  return medians;
}

Fit fit_samples(std::span<const Sample> samples, std::optional<double> error) {
  const std::vector<Sample> medians = medians_by_size(samples);
  const std::span<const Sample> sizes(medians);
  if (sizes.size() < (error ? 2 : fewest_sizes)) return {.doubt = Doubt::too_few_sizes};
  if (const auto zeros = std::ranges::count(samples, 0, &Sample::y); zeros > 0)
    return {.doubt = zeros == std::ssize(samples) ? Doubt::always_zero : Doubt::zero_in_places};
  if (error) {
    const double slope = slope_between(sizes.front(), sizes.back());
    const double margin = std::log(*error) / std::log(sizes.back().x / sizes.front().x);
    return classed({slope, Interval{slope - margin, slope + margin}}, sizes);
  }

  const std::span<const Sample> top = sizes.last(fewest_sizes);
  const Estimate at_top = fit_on_log_axes(samples_of(top, samples)).slope;
  if (is_exponential(sizes, at_top)) {
    return {.order = Order::exponential,
            .doubt = Doubt::none,
            .doubling = doubling_of(samples_of(top, samples)),
            .sizes = {top.front().x, top.back().x}};
  }

  const std::span<const Sample> fitted = sizes_that_agree(sizes, at_top.value);
  const Line line = fit_on_log_axes(samples_of(fitted, samples));
  Fit fit = classed(line.slope, fitted);
  fit.factor = std::exp(line.intercept);
  fit.held_out_error = error_of(fit_on_log_axes(fitted.first(fitted.size() - 1)), fitted.back());
  for (const Sample size : fitted)
    fit.worst_error = std::max(fit.worst_error.value_or(0), std::abs(error_of(line, size)));

  // The next size may have disagreed by chance, so the interval covers that of the fit with it too.
  const std::span<const Sample> wider = sizes.last(std::min(sizes.size(), fitted.size() + 1));
  const Interval one = line.slope.interval.value_or(Interval{});
  const Interval other = fit_on_log_axes(samples_of(wider, samples)).slope.interval.value_or(one);
  fit.exponent = {line.slope.value,
                  Interval{std::min(one.low, other.low), std::max(one.high, other.high)}};
  return fit;
}

std::string_view to_string(Order order) { return order_names.at(static_cast<std::size_t>(order)); }

}  // namespace ladder
