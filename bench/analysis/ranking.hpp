#pragma once

#include "bench/analysis/summary.hpp"

namespace ladder {

struct Ranking {
  std::vector<const Cell*> cells;  ///< Those with a time, cheapest first.
  /// The first, and each that the rounds do not show to be slower than it. Empty if there are too
  /// few rounds to show anything.
  std::vector<std::string> winners;
  double tie_bound =
      1;  ///< The largest ratio between the first and another winner that may be true.
};

Ranking rank(const WorkloadSummary& workload, Use use);

}  // namespace ladder
