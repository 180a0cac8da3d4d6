// Which class of growth a solver's times belong to.
#pragma once

#include <array>

#include "bench/analysis/power_law.hpp"

namespace ladder {

/// The first four are the powers 0 to 3. N·log N is `linear`.
enum class Order : std::uint8_t { constant, linear, quadratic, cubic, exponential, unknown };

inline constexpr std::array<std::string_view, 6> order_names{"constant", "linear",      "quadratic",
                                                             "cubic",    "exponential", "unknown"};

constexpr std::string_view to_string(Order order) {
  return order_names.at(static_cast<std::size_t>(order));
}

/// A logarithm and the caches add to an exponent, and lower terms take from it.
inline constexpr double class_slack = 0.35;

struct Trend {
  Order order = Order::unknown;
  std::string why_not;               ///< Why the order is unknown.
  std::optional<Estimate> exponent;  ///< Nothing if it is exponential, or too little was measured.
  std::optional<Estimate> doubling;  ///< If it is exponential: how much more x doubles the time.
  Interval sizes;                    ///< Those that were fitted.
};

/// The median at each size, in increasing order of size.
std::vector<Sample> medians_by_size(std::span<const Sample> samples);

/// The samples may hold several times of each size, in any order. The leading term shows at the
/// largest sizes, so the fit takes the top three, and smaller ones for as long as they agree.
Trend find_trend(std::span<const Sample> samples);

}  // namespace ladder
