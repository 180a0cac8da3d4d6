#include "bench/results/results.hpp"

#include "datasets/input_error.hpp"

namespace ladder {

const SolverInfo& Header::solver_named(std::string_view name) const {
  const auto found = std::ranges::find(solvers, name, &SolverInfo::name);
  if (found == solvers.end())
    throw InputError("the results have a cell of {}, which their first line does not name",
                     printable(name));
  return *found;
}

std::string Header::toolchain_of(const SolverInfo& solver) const {
  if (solver.group == Group::yours) return solver.toolchain;
  return fmt::format("{}, with {}", build.compiler, build.flags);
}

bool Cell::has(const Measure& measure) const {
  if (measure.is_exact()) return counts.contains(measure.name);
  return !rounds.empty() && rounds.front().times.contains(measure.name);
}

std::optional<double> Cell::count(const Measure& measure) const {
  const auto found = counts.find(measure.name);
  if (found == counts.end()) return std::nullopt;
  const std::size_t queries = measure.is_query_total() ? counted_queries : 1;
  return static_cast<double>(found->second) / static_cast<double>(queries);
}

std::size_t Cell::queries() const {
  if (method.fixed_queries > 0) return method.fixed_queries;
  std::size_t total = 0;
  for (const Round& round : rounds) total += round.queries;
  return total;
}

std::size_t SeriesRun::finished_cells(int rounds) const {
  std::size_t finished = 0;
  for (const auto& [name, workload] : workloads) {
    for (const auto& [solver, cell] : workload.cells) finished += cell.finished(rounds) ? 1 : 0;
  }
  return finished;
}

const SeriesRun* Results::best_run(const SeriesInfo& series) const {
  const SeriesRun* best = nullptr;
  for (const SeriesRun& run : runs) {
    if (run.series != series.name) continue;
    if (best == nullptr || run.finished_cells(series.rounds) > best->finished_cells(series.rounds))
      best = &run;
  }
  return best;
}

bool Results::is_finished(const SeriesInfo& series) const {
  const SeriesRun* run = best_run(series);
  return run != nullptr &&
         run->finished_cells(series.rounds) == series.workloads.size() * series.solvers.size();
}

SeriesRun& Results::run_on(const std::string& host, const std::string& series) {
  for (SeriesRun& run : runs) {
    if (run.host == host && run.series == series) return run;
  }
  return runs.emplace_back(SeriesRun{series, host, {}});
}

}  // namespace ladder
