// Spends a run's time where its intervals are wide, and no more of it than they need.
#pragma once

#include "bench/measure/open_cell.hpp"

namespace ladder {

/// Whether every ratio between two of the cells is known to within `precision`, as a share of it.
/// For a cell that is alone, its own times must be.
bool is_precise(const OpenCells& cells, double precision);

/// Sets each cell's `effort` for the next round, by how much its rounds have differed.
void share_out_effort(OpenCells& cells);

}  // namespace ladder
