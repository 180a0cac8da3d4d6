// The solvers of bench/kit/slips.hpp, by the names that the tests' worker serves them under.
#pragma once

#include "algorithms/core/solver_kind.hpp"
#include "datasets/cases.hpp"

namespace ladder {

struct FaultySolver {
  SolverKind kind;
  Rules rules = Rules::listed;
  /// For a fault that was reported in public: the small case that shows it.
  std::optional<Case> reported{};
};

const std::vector<FaultySolver>& faulty_solvers();

/// The search that most of them are one slip away from.
const SolverKind& sound_solver();

}  // namespace ladder
