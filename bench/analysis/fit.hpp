// The one fitter: how a measure grows with a size.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "bench/analysis/statistics.hpp"

namespace ladder {

struct Sample {
  double x = 0;
  double y = 0;
};

/// The first four are the powers 0 to 3. N·log N is `linear`.
enum class Order : std::uint8_t { constant, linear, quadratic, cubic, exponential, unknown };

inline constexpr std::array<std::string_view, 6> order_names{"constant", "linear",      "quadratic",
                                                             "cubic",    "exponential", "unknown"};

/// Why an order is unknown. The first four leave no exponent either.
enum class Doubt : std::uint8_t {
  not_varied,
  too_few_sizes,
  always_zero,
  zero_in_places,
  too_steep,
  too_noisy,
  between_powers,
  still_steepening,
  none
};

/// A logarithm and the caches add to an exponent, and lower terms take from it.
inline constexpr double class_slack = 0.35;

/// y = factor · x^exponent, over the largest sizes.
struct Fit {
  Order order = Order::unknown;
  Doubt doubt = Doubt::not_varied;
  std::optional<Estimate> exponent;  ///< Nothing if it is exponential, or too little was measured.
  std::optional<Estimate> doubling;  ///< If it is exponential: how much more x doubles y.
  Interval sizes;                    ///< Those that were fitted.
  double factor = 0;
  std::optional<double> worst_error;     ///< Relative, over those sizes.
  std::optional<double> held_out_error;  ///< Of the largest, as the others predict it.

  /// Whether the line is near enough to every size to stand for them. A significance test would not
  /// do: exact counts fail it for the smallest lower-order term.
  [[nodiscard]] bool is_a_power_law() const {
    constexpr double most_error = 0.3;  // More than a cache or a growing table explains.
    return worst_error.value_or(1) <= most_error;
  }

  /// The exponent, unless there is no such law, or its interval is wide enough to hold two whole
  /// powers.
  [[nodiscard]] std::optional<Estimate> power_law() const {
    const Interval range = exponent.value_or(Estimate{}).interval.value_or(Interval{});
    return is_a_power_law() && range.high - range.low < 1 ? exponent : std::nullopt;
  }
};

/// The median at each size, in increasing order of size.
std::vector<Sample> medians_by_size(std::span<const Sample> samples);

/// There may be several samples of each size, in any order. The leading term shows at the largest
/// sizes, so the fit takes the top three, and smaller ones for as long as they agree. The interval
/// comes from how the samples scatter.
///
/// What is too costly to measure so often may have just two sizes. `error` is then the factor by
/// which the ratio of their values may be off.
Fit fit_samples(std::span<const Sample> samples, std::optional<double> error = {});

std::string_view to_string(Order order);

}  // namespace ladder
