#include "bench/kit/time_limit.hpp"

#include <algorithm>
#include <cmath>

namespace ladder {
namespace {

/// A judge's machine may be so many times slower than this one, or faster.
constexpr double room = 2;

/// Below this, a limit tells languages apart and not methods.
constexpr double shortest_limit = 0.2;

/// The next of 0.2, 0.3, 0.5, 1, 2, 3, 5 and so on.
double rounded_up(double seconds) {
  const double power = std::pow(10, std::floor(std::log10(seconds)));
  for (const double step : {1, 2, 3, 5}) {
    if (step * power >= seconds * (1 - 1e-9)) return step * power;
  }
  return 10 * power;
}

}  // namespace

std::optional<SuggestedLimit> suggest_limit(std::span<const TriedSolution> solutions) {
  std::multimap<double, const TriedSolution*> by_time;
  for (const TriedSolution& solution : solutions) {
    if (solution.is_never_wrong())
      by_time.emplace(solution.trials[solution.slowest()].seconds, &solution);
  }
  std::optional<SuggestedLimit> limit;
  for (const auto& [seconds, solution] : by_time) {
    // The first that is well past the limit of those before it is slow, and so are all after it.
    if (!solution->survives() || (limit && seconds >= room * limit->seconds)) {
      if (limit) limit->too_slow.push_back(solution->name);
    } else {
      limit = {rounded_up(std::max(shortest_limit, room * seconds)), seconds};
    }
  }
  return limit;
}

}  // namespace ladder
