// What goes with a difference in time: more work, more misses, or neither.
#pragma once

#include "bench/analysis/times.hpp"

namespace ladder {

/// The counts of one stage: a query, or a prepare with its query.
struct Simulated {
  const Measure& instructions;
  const Measure& cache_misses;
  const Measure& branch_misses;
};

Simulated simulated_for(Use use);

/// The count that stands for a query's work: our steps, the largest of a solver's own counters, or
/// else its instructions. Nothing if it has none.
std::optional<Measure> work_of(const Cell& cell);

struct Cause {
  struct Rise {
    Measure measure;
    double ratio = 1;
  };

  /// What was compared, whether or not it rose. Empty if the two cells share no count.
  std::vector<Rise> compared;
  /// Those of them that account for the difference, the largest part first.
  std::vector<Rise> causes;
};

/// The cells are two solvers on one workload, or one solver on two. The first takes `time_ratio`
/// times as long.
Cause cause_of(const Cell& slower, const Cell& faster, Use use, double time_ratio);

}  // namespace ladder
