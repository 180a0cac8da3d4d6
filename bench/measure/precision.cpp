#include "bench/measure/precision.hpp"

#include <cmath>

#include "bench/analysis/times.hpp"

namespace ladder {
namespace {

/// Fewer rounds often agree by luck, and stopping for that would make the intervals too narrow.
constexpr std::size_t fewest_rounds_to_stop = 8;

/// A steady cell still goes on, so that the others have rounds to pair with.
constexpr double least_effort = 1.0 / 3;

/// The spread that its rounds would have if each took one nanosecond, as a share of its time.
double noise_of(const OpenCell& open, Phase phase) {
  if (!open.cell.ok() || open.cell.rounds.size() < fewest_rounds || !open.so_far.contains(phase))
    return 0;
  const Use use = phase == Phase::first_query ? one_shot : one_query;
  const double spread = standard_deviation(times(open.cell, use)) / time_of(open.cell, use).value;
  const double round_ns =
      open.so_far.at(phase).cost_ns / static_cast<double>(open.cell.rounds.size());
  return spread * std::sqrt(round_ns);
}

bool are_precise(const std::vector<const Cell*>& cells, Use use, double precision) {
  if (cells.size() == 1) return time_of(*cells[0], use).is_within(precision);
  for (std::size_t one = 0; one < cells.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (!ratio_of(*cells[one], *cells[other], use).is_within(precision)) return false;
    }
  }
  return true;
}

}  // namespace

bool is_precise(const OpenCells& cells, double precision) {
  std::vector<const Cell*> timed;
  for (const OpenCell& open : cells) {
    if (!open.cell.ok()) continue;
    if (open.cell.rounds.size() < fewest_rounds_to_stop) return false;
    timed.push_back(&open.cell);
  }
  if (!are_precise(timed, one_shot, precision)) return false;
  // A judge's function has no later queries.
  std::erase_if(timed, [](const Cell* cell) { return !cell->has_apart(measure::query_time); });
  return are_precise(timed, one_query, precision);
}

// Time in proportion to noise gives the narrowest ratios for its total (Neyman's allocation).
// A few rounds show the noise only roughly, so a cell loses time only if it has under half the
// most.
void share_out_effort(OpenCells& cells) {
  for (const Phase phase : {Phase::first_query, Phase::query}) {
    double most = 0;
    for (const OpenCell& open : cells) most = std::max(most, noise_of(open, phase));
    for (OpenCell& open : cells) {
      const double noise = noise_of(open, phase);
      open.effort[phase] = noise == 0 ? 1 : std::clamp(2 * noise / most, least_effort, 1.0);
    }
  }
}

}  // namespace ladder
