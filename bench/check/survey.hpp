// Checks a solver on past its first failure, to find every kind of case that it fails.
#pragma once

#include <set>

#include "bench/check/checker.hpp"

namespace ladder {

struct Marks {
  CheckResult overall;              ///< Its outcome is that of the gravest fault.
  std::vector<CheckResult> faults;  ///< Each kind of fault once.

  /// By `FaultKind::shape`. A kind that the task rules out, or that was not run to its end, is in
  /// neither.
  std::set<std::string_view> kinds_passed;
  std::set<std::string_view> kinds_failed;

  [[nodiscard]] std::size_t kinds_tried() const {
    return kinds_passed.size() + kinds_failed.size();
  }
  /// Out of 100. Nothing if it is unjudged.
  [[nodiscard]] std::optional<double> score() const;

  void fail(std::string_view kind);
  void add_fault(CheckResult fault);
};

/// The cases are those of `check`, in its order and under its limits, less the rest of each kind
/// that has failed. Throws SolverFailure if the solver does not build or load.
Marks survey(const std::shared_ptr<Contestant>& solver, Checker& checker);

}  // namespace ladder
