// Measured exponents beside the claimed ones.
#pragma once

#include <array>

#include "bench/analysis/fit.hpp"
#include "bench/analysis/summary.hpp"

namespace ladder {

inline constexpr std::array<std::string_view, 3> growth_variables{"N", "L", "A"};

/// How far from a whole number an exponent may be, and still be read as that number.
inline constexpr double exponent_slack = 0.25;

/// A bound is an upper bound, so `meets` and `below` agree with it. `unclear` exceeds it, but not
/// with its whole interval. `none` is for no exponent, or no claim.
enum class Agreement : std::uint8_t { none, below, meets, unclear, exceeds };

struct AxisFit {
  Fit fit;
  std::optional<int> claimed;
  std::string series;
  std::vector<Sample> samples;  ///< One for each size.

  [[nodiscard]] Agreement agreement() const;
};

struct GrowthFit {
  std::string solver;
  std::string quantity;
  std::string family;
  std::array<AxisFit, growth_variables.size()> axes;
};

/// The calibration kernel's median time over the series.
double usual_calibration(const SeriesSummary& series);

/// Those that have a bound to be held to, and then users' own counters.
std::vector<Measure> fitted_measures(const Summary& summary);

/// One fit for each solver and quantity. Series of one family that vary different variables share
/// it, each giving its own exponent from its own host.
std::vector<GrowthFit> fit_growth(const Summary& summary);

}  // namespace ladder
