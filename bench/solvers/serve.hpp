#pragma once

#include "bench/solvers/contestant.hpp"

namespace ladder {

/// Makes this process a built-in solver that speaks the protocol, until its input ends.
void serve(const SolverKind& solver, const Conditions& conditions);

/// The limit for a server's process. The heap meter holds the solver's own limit exactly; this is a
/// net under it, with room for the dictionary and the allocator.
inline std::uint64_t server_memory(const Limits& limits) {
  return (2 * limits.memory_bytes) + (512 * mebibyte);
}

/// Finds out once what every timing process would otherwise find out for itself, slowly.
void prepare_to_time();

}  // namespace ladder
