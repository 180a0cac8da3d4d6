#include "bench/run/results.hpp"

namespace ladder {

std::size_t Results::finished_cells(const SeriesRun& run) const {
  std::size_t finished = 0;
  for (const auto& [name, workload] : run.workloads) {
    for (const auto& [solver, cell] : workload.cells)
      finished += cell.finished(header.settings.rounds) ? 1 : 0;
  }
  return finished;
}

const SeriesRun* Results::best_run(const SeriesInfo& series) const {
  const SeriesRun* best = nullptr;
  for (const SeriesRun& run : runs) {
    if (run.series != series.name) continue;
    if (best == nullptr || finished_cells(run) > finished_cells(*best)) best = &run;
  }
  return best;
}

bool Results::is_finished(const SeriesInfo& series) const {
  const SeriesRun* run = best_run(series);
  return run != nullptr && finished_cells(*run) == series.workloads.size() * series.solvers.size();
}

SeriesRun& Results::run_on(const std::string& host, const std::string& series) {
  for (SeriesRun& run : runs) {
    if (run.host == host && run.series == series) return run;
  }
  return runs.emplace_back(SeriesRun{series, host, {}});
}

}  // namespace ladder
