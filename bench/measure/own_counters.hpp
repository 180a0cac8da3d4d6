// What a user's solver counts for itself, in its `counters()`.
#pragma once

#include "bench/measure/open_cell.hpp"

namespace ladder {

/// Adds to the cell's counts what each counter gains in a prepare, and over the queries that our
/// own solvers' work is counted on. Throws SolverFailure.
void count_own_work(OpenCell& open, const Settings& settings);

}  // namespace ladder
