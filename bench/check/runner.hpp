// Puts cases to a solver, whether it is one of ours or a user's.
#pragma once

#include <functional>
#include <span>

#include "algorithms/core/solver_kind.hpp"
#include "bench/solvers/user_solver.hpp"
#include "datasets/cases.hpp"

namespace ladder {

struct Failure {
  std::size_t index = 0;
  Outcome outcome;
  std::optional<int> got;
};

struct Attempt {
  /// False lets a user's process live on from the last attempt, which is much faster.
  bool fresh = true;
  /// The share of the time limit to wait, since shrinking cannot wait for each hang in full.
  double patience = 1;
};

/// Runs the cases in order, up to the first that fails.
using Runner = std::function<std::optional<Failure>(std::span<const Case>, Attempt)>;

/// Both keep a reference to the solver.
Runner make_runner(const SolverKind& solver, const Limits& limits);
Runner make_runner(UserSolver& solver, const Limits& limits);

}  // namespace ladder
