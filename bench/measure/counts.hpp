// What is counted of a cell once, and not timed. These throw SolverFailure.
#pragma once

#include "bench/measure/open_cell.hpp"

namespace ladder {

/// Memory is always counted, and instructions if the settings ask. Work is counted by ours, and by
/// a user's solver that has `counters()`.
enum class Counting : std::uint8_t { with_work, without_work };

void take_counts(OpenCell& open, const Settings& settings, Counting counting);

/// Throws InputError unless the instructions of them all can be counted here.
void require_countable(const Contestants& solvers);

}  // namespace ladder
