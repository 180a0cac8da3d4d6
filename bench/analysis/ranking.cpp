#include "bench/analysis/ranking.hpp"

#include <algorithm>

namespace ladder {

Ranking rank(const WorkloadSummary& workload, Use use) {
  Ranking ranking;
  for (const Cell& cell : workload.cells) {
    if (cell.ok()) ranking.cells.push_back(&cell);
  }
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

}  // namespace ladder
