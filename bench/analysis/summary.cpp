#include "bench/analysis/summary.hpp"

#include <set>

namespace ladder {
namespace {

WorkloadSummary summarise(const std::string& name, const WorkloadRun& run,
                          const SeriesInfo& series) {
  WorkloadSummary workload{name, run.facts, run.fingerprint, {}};
  for (const std::string& solver : series.solvers) {
    const auto found = run.cells.find(solver);
    if (found == run.cells.end()) continue;
    Cell cell = found->second;
    if (cell.ok() && cell.rounds.empty()) continue;
    if (cell.outcome.status == Status::build)
      cell.outcome = {Status::crash, "it does not build or load: " + cell.outcome.detail};
    workload.cells.push_back(std::move(cell));
  }
  return workload;
}

void disqualify(Summary& summary, const std::string& solver) {
  for (SeriesSummary& series : summary.series) {
    for (WorkloadSummary& workload : series.workloads) {
      for (Cell& cell : workload.cells)
        cell.disqualified = cell.disqualified || cell.solver == solver;
    }
  }
}

}  // namespace

const Cell* WorkloadSummary::timed(std::string_view solver) const {
  const auto found = std::ranges::find(cells, solver, &Cell::solver);
  return found != cells.end() && found->ok() ? &*found : nullptr;
}

const Cell* WorkloadSummary::comparable(std::string_view solver) const {
  const Cell* cell = timed(solver);
  return cell != nullptr && cell->may_win() && cell->rounds.size() >= fewest_rounds ? cell
                                                                                    : nullptr;
}

double WorkloadSummary::value_of(std::string_view variable) const {
  if (variable == "ladder") return facts.mean_ladder;
  if (variable == "L") return static_cast<double>(facts.length);
  return static_cast<double>(variable == "A" ? facts.alphabet : facts.words);
}

const WorkloadSummary* Summary::lead_workload() const {
  for (const bool is_sparse : {false, true}) {
    for (const SeriesSummary& one : series) {
      const WorkloadSummary* largest = nullptr;
      for (const WorkloadSummary& workload : one.workloads) {
        if (workload.facts.is_too_sparse() == is_sparse &&
            std::ranges::any_of(workload.cells, &Cell::ok))
          largest = &workload;
      }
      if (largest != nullptr) return largest;
    }
  }
  return nullptr;
}

Summary Summary::without_sparse_workloads() const {
  Summary kept = *this;
  for (SeriesSummary& one : kept.series) {
    std::erase_if(one.workloads,
                  [](const WorkloadSummary& workload) { return workload.facts.is_too_sparse(); });
  }
  std::erase_if(kept.series, [](const SeriesSummary& one) { return one.workloads.empty(); });
  return kept;
}

bool Summary::is_yours(std::string_view solver) const {
  const auto found = std::ranges::find(header.solvers, solver, &SolverInfo::name);
  return found != header.solvers.end() && found->group == Group::yours;
}

std::vector<Measure> Summary::own_counters() const {
  Counts all;
  for_each_cell([&](const auto&, const auto&, const Cell& cell) {
    if (is_yours(cell.solver)) all.insert(cell.counts.begin(), cell.counts.end());
  });
  std::vector<Measure> rows = measures_with(all);
  std::erase_if(
      rows, [&](const Measure& row) { return row.unit != Unit::steps || !all.contains(row.name); });
  return rows;
}

bool Summary::is_one_shot(std::string_view solver) const {
  bool found = false;
  for_each_cell([&](const auto&, const auto&, const Cell& cell) {
    found = found || (cell.solver == solver && ladder::is_one_shot(cell.type));
  });
  return found;
}

double Summary::lost_share() const {
  double most = 0;
  for (const SeriesSummary& one : series) {
    for (const WorkloadSummary& workload : one.workloads) {
      std::vector<double> shares;
      for (const Cell& cell : workload.cells) {
        if (cell.ok()) shares.push_back(lost_share_of(cell));
      }
      most = std::max(most, mean(shares).value);
    }
  }
  return most;
}

std::vector<const Cell*> Summary::unjudged() const {
  std::vector<const Cell*> cells;
  for_each_cell([&](const auto&, const WorkloadSummary& workload, const Cell& cell) {
    const bool is_unmade = workload.fingerprint.empty() && &cell == workload.cells.data();
    if (cell.outcome.status == Status::unjudged || (is_unmade && !cell.ok()))
      cells.push_back(&cell);
  });
  return cells;
}

bool Summary::leaves_open() const {
  bool lacks_a_count = false;
  for_each_cell([&](const auto&, const auto&, const Cell& cell) {
    lacks_a_count = lacks_a_count || !cell.uncounted.empty();
  });
  return lacks_a_count || !unjudged().empty();
}

std::vector<Fault> Summary::faults() const {
  std::vector<Fault> found;
  for (const Status status : {Status::wrong, Status::crash}) {
    for_each_cell([&](const auto&, const WorkloadSummary& workload, const Cell& cell) {
      const auto is_its = [&](Fault fault) { return fault.cell->solver == cell.solver; };
      if (cell.outcome.status == status && std::ranges::none_of(found, is_its))
        found.push_back({&workload, &cell});
    });
  }
  return found;
}

Summary summarise(const Results& results) {
  Summary summary{.header = results.header};
  std::set<std::size_t> present;
  for (const SeriesInfo& info : results.header.series) {
    if (results.best_run(info) != nullptr || results.header.shards == 1) present.insert(info.shard);
  }
  std::set<std::size_t> missing;
  std::set<std::string> hosts;
  for (const SeriesInfo& info : results.header.series) {
    if (!present.contains(info.shard)) {
      missing.insert(info.shard);
      continue;
    }
    const SeriesRun* run = results.best_run(info);
    const std::size_t unfinished = (info.workloads.size() * info.solvers.size()) -
                                   (run == nullptr ? 0 : run->finished_cells(info.rounds));
    summary.unfinished_cells += unfinished;
    if (run == nullptr) continue;
    SeriesSummary series{info, run->host, {}};
    for (const std::string& name : info.workloads) {
      if (run->workloads.contains(name))
        series.workloads.push_back(summarise(name, run->workloads.at(name), info));
    }
    std::erase_if(series.workloads,
                  [](const WorkloadSummary& workload) { return workload.cells.empty(); });
    if (series.workloads.empty()) continue;
    if (unfinished > 0) summary.series_begun.push_back(info.name);
    hosts.insert(run->host);
    summary.series.push_back(std::move(series));
  }
  summary.missing_shards.assign(missing.begin(), missing.end());
  for (const auto& [host, machine] : results.machines) {
    if (hosts.contains(host)) summary.machines.push_back(machine);
  }
  for (const Fault fault : summary.faults()) disqualify(summary, fault.cell->solver);
  return summary;
}

}  // namespace ladder
