// Our own solvers, each of whose sessions is a process of ladder-worker.
#pragma once

#include "bench/sessions/contestant.hpp"

namespace ladder {

/// Throws InputError with the nearest name.
const SolverKind& find_solver(std::string_view name);

/// The worker that lies beside a build of this program. Throws InputError if there is none.
std::filesystem::path worker_of(const std::filesystem::path& program = "/proc/self/exe");

std::shared_ptr<Contestant> built_in_contestant(const SolverKind& kind,
                                                const std::filesystem::path& worker = worker_of());

bool is_ladder_build(const std::filesystem::path& file);

/// Throws InputError if that build has no such solver.
std::shared_ptr<Contestant> other_build_contestant(const std::filesystem::path& program,
                                                   const std::string& solver);

}  // namespace ladder
