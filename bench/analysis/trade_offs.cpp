#include "bench/analysis/trade_offs.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ladder {

// The interval divides the extremes of the two differences, so it errs on the wide side.
BreakEven break_even(const Cell& index, const Cell& rival) {
  const Estimate extra = paired_difference(times(index, one_prepare), times(rival, one_prepare));
  const Estimate saved = paired_difference(times(rival, one_query), times(index, one_query));
  if (saved.surely_below(0)) return {};
  if (!extra.interval || !saved.interval || saved.interval->low <= 0)
    return {.saving = BreakEven::Saving::unmeasurable};
  const auto queries = [](double cost, double saving) {
    return std::max(1.0, std::ceil(cost / saving));
  };
  return {BreakEven::Saving::some,
          {queries(extra.value, saved.value),
           Interval{queries(extra.interval->low, saved.interval->high),
                    queries(extra.interval->high, saved.interval->low)}}};
}

std::vector<std::string> pareto_front(std::vector<Mark> marks) {
  std::ranges::sort(marks, {}, [](const Mark& mark) { return std::pair(mark.x, mark.y); });
  std::vector<std::string> front;
  double lowest = std::numeric_limits<double>::infinity();
  for (const Mark& mark : marks) {
    if (mark.y < lowest) front.push_back(mark.label);
    lowest = std::min(lowest, mark.y);
  }
  return front;
}

}  // namespace ladder
