// Who does what in one round, and when.
#pragma once

#include "bench/measure/open_cell.hpp"

namespace ladder {

/// The share of a suite's `seconds` that a round spends on each phase of a cell. Stored suites
/// were written for this share, so it cannot change.
inline constexpr double phase_share = 2.0 / 3;

/// How many queries a round times of each cell, however slow they are.
inline std::size_t fewest_queries(const Settings& settings) {
  return std::min<std::size_t>(2, settings.counted_queries);
}

struct RoundSize {
  double nanoseconds = 0;  ///< For each cell.
  std::size_t fewest_queries = 0;
};

/// A piece of work that cells of like speed each do, one straight after the other.
struct Turn {
  Phase phase = Phase::query;
  std::vector<std::size_t> cells;    ///< In the order that they go.
  std::vector<std::size_t> queries;  ///< Places in the pool.
  std::vector<std::size_t> lead_in;  ///< Asked first, and not timed.
  std::vector<std::size_t> opener;   ///< The first query of a new list, if the turn needs one.
  std::uint64_t seed = 0;            ///< For its lists.
};

/// Each cell's turns are spread over the whole round, so that all see the same machine.
std::vector<Turn> schedule_round(std::span<OpenCell* const> cells, RoundSize size, Random& random);

/// `count` of the places, evenly spaced from a random start, so that their mean cost estimates that
/// of all without bias. There must be that many.
std::vector<std::size_t> draw_sample(std::span<const std::size_t> pool, std::size_t count,
                                     Random& random);

/// One place from each of so many equal bands of difficulty, at this share of the way through it.
std::vector<std::size_t> from_each_band(const Workload& workload, std::size_t bands, double share);

/// The limits are for any query, so these end with the hardest.
std::vector<std::size_t> hard_queries(const Workload& workload, const Settings& settings);

}  // namespace ladder
