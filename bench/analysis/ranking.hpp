#pragma once

#include "bench/analysis/summary.hpp"

namespace ladder {

/// Two that may differ by more than this ratio are not called a tie: too little is known of them.
inline constexpr double widest_tie = 1.5;

struct Ranking {
  std::vector<const Cell*> cells;  ///< Those that may win, cheapest first.
  /// The first, up to the last that the rounds do not show to be slower than it. Among equals, all
  /// are here 95% of the time. Empty if there are too few rounds to show anything.
  std::vector<std::string> winners;
  /// The largest ratio between the first and another winner that may be true.
  double tie_bound = 1;

  [[nodiscard]] bool is_too_noisy() const { return tie_bound > widest_tie; }
};

/// Its time includes its start, so it is ranked only against its like.
inline bool is_whole_program(const Cell* cell) { return cell->type == SolverType::program; }

Ranking rank(std::vector<const Cell*> cells, Use use);
Ranking rank(const WorkloadSummary& workload, Use use);

/// By one-shot time, and then those that may not win.
std::vector<const Cell*> fastest_first(std::vector<const Cell*> cells);

/// With or without a time, in the order of the header's solvers.
std::vector<const Cell*> cells_of(Group group, const WorkloadSummary& workload,
                                  const Header& header);

}  // namespace ladder
