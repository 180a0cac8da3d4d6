#include "bench/analysis/ranking.hpp"

#include <algorithm>

namespace ladder {

Ranking rank(std::vector<const Cell*> cells, Use use) {
  std::erase_if(cells, [](const Cell* cell) { return !cell->may_win(); });
  Ranking ranking{.cells = std::move(cells)};
  std::ranges::stable_sort(ranking.cells, {},
                           [&](const Cell* cell) { return cell->time(use).value; });
  for (const Cell* cell : ranking.cells) {
    const std::optional<Interval> ratio = cell->ratio_to(*ranking.cells.front(), use).interval;
    if (!ratio) return {.cells = ranking.cells};
    if (cell != ranking.cells.front() && ratio->low > 1) continue;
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

Group group_of(const SolverInfo& solver) {
  if (!solver.built_in) return Group::yours;
  const auto kinds = library_solvers();
  const auto kind = std::ranges::find(kinds, solver.name, &SolverKind::name);
  return kind == kinds.end() ? Group::library : kind->group;
}

std::vector<const Cell*> cells_of(Group group, const WorkloadSummary& workload,
                                  const Header& header) {
  std::vector<const Cell*> cells;
  for (const SolverInfo& solver : header.solvers) {
    const auto cell = std::ranges::find(workload.cells, solver.name, &Cell::solver);
    if (cell != workload.cells.end() && group_of(solver) == group) cells.push_back(&*cell);
  }
  return cells;
}

}  // namespace ladder
