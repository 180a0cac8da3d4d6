#pragma once

#include "bench/check/checker.hpp"
#include "bench/gate/comparison.hpp"
#include "bench/results/suite.hpp"

namespace ladder {

struct SolverPair {
  std::shared_ptr<Contestant> old_solver;
  std::shared_ptr<Contestant> new_solver;
};

struct GatePlan {
  CheckPlan check;
  /// Its workloads and limits are used, and not its solvers. If it counts instructions, nothing is
  /// timed.
  Suite suite;
  double threshold = 1;
  std::optional<double> seconds;  ///< For each pair on each workload.
  std::function<void(const std::string&)> on_step = [](const std::string&) {};

  /// With no figures yet.
  [[nodiscard]] Comparison comparison() const;
};

struct GateResult {
  Comparison comparison;
  std::vector<CheckResult> checks;  ///< Old and then new, for each pair.
  double lost_share = 0;
};

/// What is measured once of a solver on a workload.
struct Counted {
  Cell cell;
  std::map<std::string, Counts> functions;  ///< The instructions of each, by measure.
};

/// Keeps those from one comparison to the next. The key is a workload's name.
using CountedCells = std::map<std::string, Counted>;

using KnownCounts = std::array<CountedCells*, 2>;  ///< Of the old solver, and of the new.

/// Measures a pair on every workload, and adds their figures, and any fault that shows as a check.
/// `known` is used, and filled in. The pair has this share of the risk of a false alarm.
void measure_pair(const SolverPair& pair, const GatePlan& plan, double share,
                  const KnownCounts& known, GateResult& into);

/// Left to its own rules, a solver that no longer looks the end word up would pass as `free`.
std::optional<RuleSet> rules_after(Status status, std::optional<RuleSet> rules);

/// Checks both solvers of each pair and, unless one is faulty, measures them.
GateResult compare_solvers(const std::vector<SolverPair>& pairs, const GatePlan& plan);

}  // namespace ladder
