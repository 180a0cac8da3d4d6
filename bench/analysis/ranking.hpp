#pragma once

#include "bench/analysis/summary.hpp"

namespace ladder {

struct Ranking {
  std::vector<const Cell*> cells;  ///< Those with a time, cheapest first.
  /// The first, and each that the rounds do not show to be slower than it.
  std::vector<std::string> winners;
};

/// By the cost of a prepare and so many queries.
Ranking rank(const WorkloadSummary& workload, double queries);

/// Who wins for one query and for many, by how much, and whether every answer agreed.
std::vector<std::string> headline(const Summary& summary);

/// What is missing from the results, or limits how they may be read.
std::vector<std::string> caveats(const Summary& summary);

}  // namespace ladder
