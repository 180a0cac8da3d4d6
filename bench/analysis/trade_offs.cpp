#include "bench/analysis/trade_offs.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ladder {

std::optional<double> crossing(const std::vector<Mark>& ratios) {
  const auto before = std::ranges::adjacent_find(
      ratios, [](const Mark& one, const Mark& next) { return one.y < 1 && next.y >= 1; });
  if (before == ratios.end()) return std::nullopt;
  const Mark& after = *std::next(before);
  return before->x *
         std::pow(after.x / before->x, std::log(before->y) / std::log(before->y / after.y));
}

std::optional<double> break_even(const Cell& index, const Cell& rival) {
  const double extra = index.time(one_prepare).value - rival.time(one_prepare).value;
  const double saved = rival.time(one_query).value - index.time(one_query).value;
  if (saved <= 0) return std::nullopt;
  return std::max(1.0, std::ceil(extra / saved));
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
