#pragma once

#include "bench/solvers/contestant.hpp"

namespace ladder {

/// The library's solvers, then the outside peers that this build has.
const std::vector<SolverKind>& built_in_solvers();

/// Throws InputError with the nearest name.
const SolverKind& find_solver(std::string_view name);

/// Each of its sessions is a fork of this process, so a test can hand it a faulty solver.
std::shared_ptr<Contestant> built_in_contestant(const SolverKind& kind);

}  // namespace ladder
