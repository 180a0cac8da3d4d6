// Chooses the cases that fit each solver.
#pragma once

#include <mutex>
#include <set>

#include "bench/check/check_result.hpp"
#include "bench/check/cross_check.hpp"
#include "bench/check/stream.hpp"

namespace ladder {

struct CheckPlan {
  AskedShape shape;
  std::optional<RuleSet> rules;
  std::optional<Cases> given;        ///< Only these, as they are, in place of our own.
  std::optional<double> time_limit;  ///< In place of each task's.
  std::uint64_t memory_bytes = 2048 * mebibyte;
  double shrink_seconds = 10;
  std::size_t solver_count = 1;  ///< How many may be checked at once, and share the machine.

  /// Builds the solver, and holds it to these limits. Throws SolverFailure.
  [[nodiscard]] CheckedSession session_of(const std::shared_ptr<Contestant>& solver) const;
};

/// Checks solvers, on any number of threads, making each set of cases only once.
class Checker {
 public:
  explicit Checker(CheckPlan plan) : plan_(std::move(plan)) {}

  /// `rules` apply where neither the plan nor the task has any.
  CheckResult check(const std::shared_ptr<Contestant>& solver, std::optional<RuleSet> rules = {});

  /// Explains a fault that was found while timing, as `check` would have. `cases` are what the
  /// solver had been asked of its last list.
  [[nodiscard]] CheckResult reproduce(const std::shared_ptr<Contestant>& solver,
                                      const Outcome& fault, const Cases& cases) const;

  /// Those that a user's solver gets, smallest first.
  const Cases& cases_for(const Task& task);

  /// Runs the cases in fresh processes, on a core for each lane if the machine has room for that.
  std::optional<Failure> first_failure(CheckedSession& session, const Cases& cases) const;

  /// Holds the session to the plan's rules, its task's, those `given`, or else those that it seems
  /// to follow. True if it came to that.
  bool settle_rules(CheckedSession& session, std::optional<RuleSet> given = {}) const;

  [[nodiscard]] const CheckPlan& plan() const { return plan_; }

  /// What the cases made so far cover, a line a part.
  [[nodiscard]] Words coverage() const;

 private:
  CheckResult check_built(CheckedSession& session, std::optional<RuleSet> asked);
  CheckResult check_stream(CheckedSession& session);

  CheckResult check_ours(CheckedSession& session, std::optional<RuleSet> asked);
  const Cases& cross_check();

  CheckPlan plan_;
  std::mutex mutex_;
  CrossCheck cross_check_;
  std::map<std::string, Cases> streams_;  ///< By what they cover.
  std::set<std::string> streams_coverage_;
};

}  // namespace ladder
