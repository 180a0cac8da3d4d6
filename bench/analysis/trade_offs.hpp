// The arithmetic of trade-offs.
#pragma once

#include "bench/analysis/summary.hpp"

namespace ladder {

struct Mark {
  std::string label;
  double x = 0;
  double y = 0;
  std::string group;
  std::optional<Interval> interval;
  std::string note;
};

struct BreakEven {
  /// Whether the index's queries are shown to be quicker than its rival's, or slower.
  enum class Saving : std::uint8_t { some, unmeasurable, none } saving = Saving::none;
  Estimate queries;  ///< With some saving, how many it takes for the index to have cost no more.
};

BreakEven break_even(const Cell& index, const Cell& rival);

/// The labels of the marks that no other beats on both x and y, in order of x.
std::vector<std::string> pareto_front(std::vector<Mark> marks);

}  // namespace ladder
