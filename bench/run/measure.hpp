// One cell, verified and then timed. Whatever the solver does, these return.
#pragma once

#include <bit>

#include "bench/run/results.hpp"
#include "bench/solvers/user_solver.hpp"

namespace ladder {

Verdict verify(const SolverKind& solver, const Workload& workload, const Settings& settings);
Verdict verify(UserSolver& solver, const Workload& workload, const Settings& settings);

Round time_round(const SolverKind& solver, const Workload& workload, const Settings& settings,
                 const Verdict& verdict);
Round time_round(UserSolver& solver, const Workload& workload, const Settings& settings,
                 const Verdict& verdict);

/// After 1, 3, 7... queries the pool's prefix is an even sample of it.
inline bool is_even_prefix(std::size_t queries) { return std::has_single_bit(queries + 1); }

/// Whether so many verified queries, which took so long, are enough to time.
inline bool is_enough(std::size_t queries, double seconds, const Workload& workload,
                      const Settings& settings) {
  return queries == workload.queries.size() ||
         (is_even_prefix(queries) && queries >= settings.counted_queries &&
          seconds >= settings.seconds * 2 / 3);
}

Outcome wrong_answer(const Query& query, int got);

}  // namespace ladder
