#include "bench/analysis/ranking.hpp"

#include <algorithm>
#include <cmath>

namespace ladder {

Ranking rank(std::vector<const Cell*> cells, Use use) {
  std::erase_if(cells, [](const Cell* cell) { return !cell->may_win(); });
  if (!std::ranges::all_of(cells, is_whole_program)) std::erase_if(cells, is_whole_program);
  Ranking ranking{.cells = std::move(cells)};
  std::ranges::stable_sort(ranking.cells, {},
                           [&](const Cell* cell) { return time_of(*cell, use).value; });
  // The fastest was picked after the fact, so the 5% risk is split among all the pairs that could
  // have been compared. Dropping a beaten cell leaves fewer pairs, so this repeats until none
  // drops.
  std::vector<const Cell*> left = ranking.cells;
  while (left.size() > 1) {
    const std::size_t pairs = left.size() * (left.size() - 1) / 2;
    const double risk = usual_risk / static_cast<double>(pairs);
    const std::size_t dropped = std::erase_if(left, [&](const Cell* cell) {
      return ratio_of(*cell, *ranking.cells.front(), use, risk).surely_above(1);
    });
    if (dropped == 0) break;
  }
  // One that measured faster than a winner is no loser, however steady it was.
  if (!left.empty())
    left.assign(ranking.cells.begin(), std::ranges::find(ranking.cells, left.back()) + 1);
  for (const Cell* cell : left) {
    const std::optional<Interval> ratio = ratio_of(*cell, *left.front(), use).interval;
    if (!ratio) return {.cells = ranking.cells};
    ranking.winners.push_back(cell->solver);
    ranking.tie_bound = std::max(ranking.tie_bound, ratio->high);
  }
  return ranking;
}

Ranking rank(const WorkloadSummary& workload, Use use) {
  std::vector<const Cell*> cells;
  cells.reserve(workload.cells.size());
  for (const Cell& cell : workload.cells) cells.push_back(&cell);
  return rank(std::move(cells), use);
}

std::vector<const Cell*> fastest_first(std::vector<const Cell*> cells) {
  std::ranges::stable_sort(cells, {}, [](const Cell* cell) {
    return cell->may_win() ? time_of(*cell, one_shot).value : INFINITY;
  });
  return cells;
}

std::vector<const Cell*> cells_of(Group group, const WorkloadSummary& workload,
                                  const Header& header) {
  std::vector<const Cell*> cells;
  for (const SolverInfo& solver : header.solvers) {
    const auto cell = std::ranges::find(workload.cells, solver.name, &Cell::solver);
    if (cell != workload.cells.end() && solver.group == group) cells.push_back(&*cell);
  }
  return cells;
}

}  // namespace ladder
