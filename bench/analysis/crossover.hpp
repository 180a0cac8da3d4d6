// Where one solver stops being faster than another, along a series.
#pragma once

#include "bench/analysis/summary.hpp"

namespace ladder {

/// The ratio of two solvers at one size.
struct RatioAt {
  double size = 0;
  Estimate ratio;
  const Cell* one = nullptr;
  const Cell* other = nullptr;
};

struct Crossover {
  std::string faster_below;
  std::string faster_above;
  Estimate at;  ///< The value of the series' variable.
};

/// Two solvers along one series, by one time.
struct Race {
  const SeriesSummary* series = nullptr;
  std::string one;
  std::string other;
  Use use;
  std::vector<RatioAt> ratios;  ///< Of `one` to `other`, wherever both have an interval.
  std::vector<Crossover> crossovers;
};

/// Where the ratios pass through 1, by interpolation on log scales. That takes a size at which
/// each side is surely faster. The interval is where the ends of the ratios' intervals do so.
std::vector<Crossover> crossovers_in(std::span<const RatioAt> ratios, const std::string& one,
                                     const std::string& other);

/// For each two solvers of each series that has a variable: by their one-shot times, and by their
/// query times if both have a prepare.
std::vector<Race> races_of(const Summary& summary);

}  // namespace ladder
