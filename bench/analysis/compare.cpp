#include "bench/analysis/compare.hpp"

#include <set>

#include <fmt/core.h>

#include "bench/system/units.hpp"

namespace ladder {
namespace {

struct Entry {
  const WorkloadSummary* workload;
  const Cell* cell;
};

using CellsByName = std::map<std::pair<std::string, std::string>, Entry>;

CellsByName index_cells(const Summary& summary) {
  CellsByName entries;
  summary.for_each_cell([&](const auto&, const WorkloadSummary& workload, const Cell& cell) {
    entries[{workload.name, cell.solver}] = {&workload, &cell};
  });
  return entries;
}

/// Where two runs of version 1 timed different numbers of queries, the mean over those that both
/// timed.
std::vector<double> query_times(const Cell& cell, const Cell& other) {
  if (cell.by_turns || other.by_turns || cell.verification.queries == other.verification.queries)
    return cell.each(&Round::query_ns);
  const std::size_t shared =
      std::min(cell.rounds.front().prefix_ns.size(), other.rounds.front().prefix_ns.size());
  std::vector<double> times(cell.rounds.size());
  std::ranges::transform(cell.rounds, times.begin(),
                         [&](const Round& round) { return round.prefix_ns.at(shared - 1); });
  return times;
}

std::vector<double> in_kernels(std::vector<double> times, const Cell& cell) {
  for (std::size_t i = 0; i < times.size(); ++i) times[i] /= cell.rounds[i].calibration_ns;
  return times;
}

class CellComparison {
 public:
  CellComparison(const Cell& before, const Cell& after, std::string workload, double threshold,
                 Comparison& into)
      : before_(before),
        after_(after),
        workload_(std::move(workload)),
        threshold_(threshold),
        into_(into) {}

  void run() {
    const Status was = before_.outcome.status;
    const Status is = after_.outcome.status;
    if (was != is && (before_.ok() || after_.ok() || is_fault(is))) {
      add(!after_.ok(), "status", std::nullopt,
          fmt::format("{}, was {}", to_string(is), to_string(was)));
    }
    if (!before_.ok() || !after_.ok()) return;
    if (!before_.verification.one_shot && !after_.verification.one_shot) {
      counts();
      times("prepare_ns", before_.times(one_prepare), after_.times(one_prepare));
    }
    times("query_ns", query_times(before_, after_), query_times(after_, before_));
  }

 private:
  void counts() {
    const bool same_queries =
        before_.verification.counted_queries == after_.verification.counted_queries;
    for (const auto& [counter, is] : after_.verification.work) {
      const auto was = before_.verification.work.find(counter);
      if (was == before_.verification.work.end() || was->second == is ||
          !(same_queries || counter.starts_with("prepare_")))
        continue;
      add(is > was->second, counter, ratio_of(is, was->second),
          fmt::format("{}, was {}", is, was->second));
    }
    const auto bytes =
        ratio_of(after_.verification.bytes.value_or(0), before_.verification.bytes.value_or(0));
    if (bytes && (bytes->value > threshold_ || bytes->value < 1 / threshold_)) {
      add(bytes->value > 1, "bytes", bytes,
          fmt::format("{}, was {}", after_.verification.bytes.value_or(0),
                      before_.verification.bytes.value_or(0)));
    }
  }

  // A time must be beyond the threshold in units of the calibration kernel, which a slower machine
  // slows too. It must also have moved on the clock, or else it is the kernel that changed.
  void times(const std::string& quantity, const std::vector<double>& was,
             const std::vector<double>& is) {
    const Estimate ratio = unpaired_ratio(in_kernels(is, after_), in_kernels(was, before_));
    if (!ratio.interval) return;
    const double on_the_clock = unpaired_ratio(is, was).value;
    const bool slower = ratio.interval->low > threshold_ && on_the_clock > 1;
    const bool faster = ratio.interval->high < 1 / threshold_ && on_the_clock < 1;
    if (!slower && !faster) return;
    add(slower, quantity, ratio,
        fmt::format("{}, was {}", show_time(median(is).value), show_time(median(was).value)));
  }

  static std::optional<Estimate> ratio_of(std::uint64_t is, std::uint64_t was) {
    if (was == 0) return std::nullopt;
    return Estimate{.value = static_cast<double>(is) / static_cast<double>(was)};
  }

  void add(bool worse, const std::string& quantity, const std::optional<Estimate>& ratio,
           const std::string& detail) {
    (worse ? into_.regressions : into_.improvements)
        .push_back({after_.solver, workload_, quantity, ratio, detail});
  }

  const Cell& before_;
  const Cell& after_;
  std::string workload_;
  double threshold_;
  Comparison& into_;
};

std::vector<std::string> differences(const Summary& before, const Summary& after) {
  std::vector<std::string> warnings;
  const auto note = [&](std::string_view what, const auto& was, const auto& is) {
    if (was != is)
      warnings.push_back(fmt::format("The {} differs: {} before, {} now.", what, was, is));
  };
  const auto machines = [](const Summary& summary) {
    std::string all;
    for (const Machine& machine : summary.machines) {
      all += fmt::format("{}{} ({}, {} cores, {})", all.empty() ? "" : " and ", machine.host,
                         machine.cpu, machine.cores, machine.system);
    }
    return all;
  };
  const auto build = [](const Build& one) {
    return fmt::format("{} at commit {}", one.program, one.commit);
  };
  note("machine", machines(before), machines(after));
  note("build", build(before.header.build), build(after.header.build));
  note("compiler", before.header.build.compiler, after.header.build.compiler);
  note("set of compiler flags", before.header.build.flags, after.header.build.flags);
  note("number of threads", before.header.settings.threads, after.header.settings.threads);
  if (before.unfinished_cells + after.unfinished_cells > 0)
    warnings.emplace_back("A run is unfinished.");
  if (std::min(before.header.settings.rounds, after.header.settings.rounds) < 4) {
    warnings.emplace_back(
        "A run has fewer than four rounds, so its times may have no interval to judge.");
  }
  return warnings;
}

}  // namespace

Comparison compare(const Summary& old_run, const Summary& new_run, double threshold) {
  Comparison comparison{.warnings = differences(old_run, new_run)};
  CellsByName before = index_cells(old_run);
  std::set<std::string> changed_workloads;
  std::vector<double> drifts;
  for (const auto& [name, now] : index_cells(new_run)) {
    const auto& [workload, solver] = name;
    const auto found = before.find(name);
    if (found == before.end() || found->second.workload->fingerprint != now.workload->fingerprint) {
      if (found != before.end()) changed_workloads.insert(workload);
      comparison.only_new.push_back({solver, workload});
      if (is_fault(now.cell->outcome.status)) {
        comparison.regressions.push_back(
            {solver, workload, "status", std::nullopt,
             fmt::format("{}, in a new cell", to_string(now.cell->outcome.status))});
      }
      continue;
    }
    const Cell& was = *found->second.cell;
    before.erase(found);
    ++comparison.compared;
    CellComparison(was, *now.cell, workload, threshold, comparison).run();
    if (was.ok() && now.cell->ok())
      drifts.push_back(
          unpaired_ratio(now.cell->each(&Round::calibration_ns), was.each(&Round::calibration_ns))
              .value);
  }
  for (const auto& [name, entry] : before) comparison.only_old.push_back({name.second, name.first});
  for (const std::string& workload : changed_workloads) {
    comparison.warnings.push_back(fmt::format(
        "{} has other words or queries than before, so its cells are not compared.", workload));
  }
  if (!drifts.empty()) comparison.drift = median(drifts).value;
  return comparison;
}

}  // namespace ladder
