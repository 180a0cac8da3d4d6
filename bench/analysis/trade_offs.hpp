// The arithmetic of trade-offs.
#pragma once

#include "bench/analysis/summary.hpp"

namespace ladder {

struct Mark {
  std::string label;
  double x = 0;
  double y = 0;
  std::string group;
};

/// Where the ratio y first rises through 1, by interpolation on log scales.
std::optional<double> crossing(const std::vector<Mark>& ratios);

/// How many queries it takes for `index` to have cost no more than `rival`. Nothing if never.
std::optional<double> break_even(const Cell& index, const Cell& rival);

/// The labels of the marks that no other beats on both x and y, in order of x.
std::vector<std::string> pareto_front(std::vector<Mark> marks);

}  // namespace ladder
