// Counts a cell's instructions, and perhaps its misses, under Valgrind.
#pragma once

#include "bench/measure/open_cell.hpp"

namespace ladder {

/// Throws SolverFailure.
void count_instructions(OpenCell& open, const Settings& settings);

}  // namespace ladder
