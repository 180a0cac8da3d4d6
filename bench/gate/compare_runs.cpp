// Two stored runs. They were timed at different moments, so each time is taken in units of the
// calibration kernel, which a slower machine slows too.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "bench/gate/comparison.hpp"

namespace ladder {
namespace {

struct StoredCell {
  const WorkloadSummary* workload;
  const Cell* cell;
};

using CellsByName = std::map<std::pair<std::string, std::string>, StoredCell>;

CellsByName index_cells(const Summary& summary) {
  CellsByName entries;
  summary.for_each_cell([&](const auto&, const WorkloadSummary& workload, const Cell& cell) {
    entries[{workload.name, cell.solver}] = {&workload, &cell};
  });
  return entries;
}

struct Pair {
  CellName name;
  const Cell* before;
  const Cell* after;
};

Figure time_figure(const Pair& pair, const Measure& measure, double threshold, double risk) {
  const Use use{measure.name};
  const Estimate ratio =
      unpaired_ratio(calibrated_times(*pair.after, use), calibrated_times(*pair.before, use), risk);
  const double was = mean(times(*pair.before, use)).value;
  Figure figure{pair.name.solver,
                pair.name.workload,
                measure.name,
                judge(ratio, threshold),
                was,
                was * ratio.value,
                ratio};
  // The raw time must have moved too. If not, only the calibration may have changed.
  const Verdict on_the_clock =
      mean(times(*pair.after, use)).value > was ? Verdict::slower : Verdict::faster;
  if (figure.verdict != Verdict::same && figure.verdict != on_the_clock)
    figure.verdict = Verdict::undecided;
  return figure;
}

std::vector<Difference> differences(const Summary& before, const Summary& after) {
  std::vector<Difference> found;
  const auto note = [&](const char* what, auto describe) {
    if (describe(before) != describe(after))
      found.push_back({what, describe(before), describe(after)});
  };
  note("machine", [](const Summary& run) {
    std::string all;
    for (const Machine& machine : run.machines) {
      all += fmt::format("{}{} ({}, {} cores, {})", all.empty() ? "" : " and ", machine.host,
                         machine.cpu, machine.cores, machine.system);
    }
    return all;
  });
  note("build", [](const Summary& run) {
    return run.header.build.program + " at commit " + run.header.build.commit;
  });
  note("compiler", [](const Summary& run) { return run.header.build.compiler; });
  note("set of compiler flags", [](const Summary& run) { return run.header.build.flags; });
  note("value of --cxxflags",
       [](const Summary& run) { return '"' + run.header.settings.cxx_flags + '"'; });
  note("number of threads",
       [](const Summary& run) { return std::to_string(run.header.settings.threads); });
  for (const SolverInfo& was : before.header.solvers) {
    const auto is = std::ranges::find(after.header.solvers, was.name, &SolverInfo::name);
    if (is != after.header.solvers.end() && is->toolchain != was.toolchain &&
        !was.toolchain.empty())
      found.push_back({"toolchain of " + was.name, was.toolchain, is->toolchain});
  }
  return found;
}

/// The cells that both runs timed. What there is to say of the others goes into the comparison.
std::vector<Pair> match_cells(const Summary& old_run, const Summary& new_run, Comparison& into) {
  std::vector<Pair> pairs;
  CellsByName before = index_cells(old_run);
  for (const auto& [key, now] : index_cells(new_run)) {
    const CellName name{key.second, key.first};
    const auto found = before.find(key);
    Outcome was{Status::skipped};
    if (found != before.end() && found->second.workload->fingerprint == now.workload->fingerprint) {
      const Cell* earlier = found->second.cell;
      before.erase(found);
      ++into.compared;
      was = earlier->outcome;
      if (was.ok() && now.cell->ok()) pairs.push_back({name, earlier, now.cell});
    } else {
      into.only_new.push_back(name);
      if (found != before.end() && std::ranges::count(into.changed_workloads, name.workload) == 0)
        into.changed_workloads.push_back(name.workload);
      if (now.cell->ok()) continue;
    }
    if (auto figure = status_figure(name, was, now.cell->outcome))
      into.figures.push_back(std::move(*figure));
  }
  for (const auto& [key, entry] : before) into.only_old.push_back({key.second, key.first});
  return pairs;
}

std::string processor_of(const Summary& run) {
  return run.machines.empty() ? "" : run.machines.front().cpu;
}

bool is_unfinished(const Summary& run) {
  return run.unfinished_cells > 0 || !run.missing_shards.empty();
}

}  // namespace

Comparison compare_runs(const Summary& old_run, const Summary& new_run, double threshold) {
  Comparison comparison{.threshold = threshold,
                        .differences = differences(old_run, new_run),
                        .unfinished = is_unfinished(old_run) || is_unfinished(new_run)};
  const std::vector<Pair> pairs = match_cells(old_run, new_run, comparison);
  std::size_t times = 0;
  for (const Pair& pair : pairs) {
    for (const Measure* measure : shared_measures(*pair.before, *pair.after, comparison))
      times += measure->is_exact() ? 0 : 1;
  }
  // Every time is a chance to raise a false alarm, so they share the risk of one. With very many,
  // that would make the intervals of a few rounds too wide to show anything.
  constexpr std::size_t most_shares = 50;
  const double risk =
      usual_risk / static_cast<double>(std::clamp<std::size_t>(times, 1, most_shares));
  std::vector<double> drifts;
  for (const Pair& pair : pairs) {
    for (const Measure* measure : shared_measures(*pair.before, *pair.after, comparison)) {
      if (!measure->is_exact())
        comparison.figures.push_back(time_figure(pair, *measure, threshold, risk));
    }
    compare_counts(pair.name, *pair.before, *pair.after, comparison);
    drifts.push_back(mean(each_round(*pair.after, &Round::calibration_ns)).value /
                     mean(each_round(*pair.before, &Round::calibration_ns)).value);
  }
  // The C library picks its routines by the processor.
  const std::string was = processor_of(old_run);
  const std::string is = processor_of(new_run);
  if (was != is) {
    const std::size_t left_out = std::erase_if(comparison.figures, [](const Figure& figure) {
      return has_unit(figure, Unit::instructions);
    });
    if (left_out > 0)
      comparison.unlike.insert({Unit::instructions, "counted on " + was, "counted on " + is});
  }
  if (!drifts.empty()) comparison.drift = median(drifts).value;
  return comparison;
}

}  // namespace ladder
