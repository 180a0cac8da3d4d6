// A cell while it is being measured.
#pragma once

#include <deque>

#include "bench/results/results.hpp"
#include "datasets/cases.hpp"

namespace ladder {

/// What is timed: a new list with a prepare and one query, or later queries singly or at once.
enum class Phase : std::uint8_t { first_query, query, batch };

/// The sum of some calls in one phase.
struct Tally {
  std::size_t count = 0;
  double own_ns = 0;   ///< The solver's time.
  double lost_ns = 0;  ///< Taken meanwhile by other processes.
  double cost_ns = 0;  ///< The run's time, with the lists and answers that went to and fro.

  void add(const Tally& more) {
    count += more.count;
    own_ns += more.own_ns;
    lost_ns += more.lost_ns;
    cost_ns += more.cost_ns;
  }

  // These two are for one call.
  [[nodiscard]] double time() const { return own_ns / std::max(1.0, static_cast<double>(count)); }
  [[nodiscard]] double cost() const { return cost_ns / std::max(1.0, static_cast<double>(count)); }
};

/// It may start with the rounds of an earlier run.
struct OpenCell {
  std::shared_ptr<Contestant> solver;
  const Workload* workload = nullptr;
  Cell cell{.solver = solver->info.name};
  std::optional<double> time_limit;  ///< In place of that in the settings.
  /// The share of a phase's usual time that a round gives it, if that is not all.
  std::map<Phase, double> effort;

  // These are set by measuring.
  Traits traits;
  std::map<Phase, Tally> so_far;            ///< Rounds are planned from this.
  std::map<std::string, Counts> functions;  ///< The instructions of each, by measure.
  Cases failing;                            ///< What it had been asked, if it was wrong or crashed.
};

using OpenCells = std::deque<OpenCell>;

inline bool any_ok(const OpenCells& cells) {
  return std::ranges::any_of(cells, [](const OpenCell& open) { return open.cell.ok(); });
}

/// How many rounds every cell has that is still `ok`.
inline std::size_t rounds_of(const OpenCells& cells) {
  std::optional<std::size_t> fewest;
  for (const OpenCell& open : cells) {
    if (open.cell.ok()) fewest = std::min(open.cell.rounds.size(), fewest.value_or(SIZE_MAX));
  }
  return fewest.value_or(0);
}

}  // namespace ladder
