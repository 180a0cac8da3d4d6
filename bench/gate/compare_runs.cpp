// Two stored runs. They were timed at different moments, so each time is taken in units of the
// calibration kernel, which a slower machine slows too.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "bench/gate/comparison.hpp"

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
/// did.
std::vector<double> times_of(const Cell& cell, const Cell& other, Use use) {
  if (use.prepares > 0 || cell.by_turns || other.by_turns || cell.queries() == other.queries())
    return cell.times(use);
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

/// How far version 1's mean over a prefix may be from the mean over the pool, which version 2 has:
/// two standard errors, for queries whose costs spread about as widely as their mean.
double sampling_factor(const Cell& one, const Cell& other, std::size_t pool) {
  if (one.by_turns == other.by_turns) return 1;
  const auto timed = static_cast<double>((one.by_turns ? other : one).queries());
  return std::exp(2 * std::sqrt(std::max(0.0, (1 / timed) - (1 / static_cast<double>(pool)))));
}

struct Pair {
  CellName name;
  const Cell* before;
  const Cell* after;
  std::size_t pool;

  [[nodiscard]] Figure figure(std::string_view quantity, double was, double is) const {
    return {.solver = name.solver,
            .workload = name.workload,
            .quantity = std::string(quantity),
            .before = was,
            .after = is};
  }

  [[nodiscard]] Figure time(const TimeQuantity& quantity, double threshold, double risk) const {
    const std::vector<double> was = times_of(*before, *after, quantity.use);
    const std::vector<double> is = times_of(*after, *before, quantity.use);
    Estimate ratio = unpaired_ratio(in_kernels(is, *after), in_kernels(was, *before), risk);
    if (ratio.interval && quantity.use.queries > 0) {
      ratio.interval->low /= sampling_factor(*before, *after, pool);
      ratio.interval->high *= sampling_factor(*before, *after, pool);
    }
    Figure found = figure(quantity.name, mean(was).value, mean(was).value * ratio.value);
    found.ratio = ratio;
    found.verdict = judge(ratio, threshold);
    // It must also have moved on the clock, or else it may be the kernel that changed.
    const Verdict on_the_clock =
        mean(is).value > mean(was).value ? Verdict::slower : Verdict::faster;
    if (found.verdict != Verdict::same && found.verdict != on_the_clock)
      found.verdict = Verdict::undecided;
    return found;
  }

  [[nodiscard]] Figure exact(std::string_view quantity, std::uint64_t was, std::uint64_t is,
                             double threshold) const {
    Figure found = figure(quantity, static_cast<double>(was), static_cast<double>(is));
    found.verdict = Verdict::slower;
    if (was == 0) return found;
    const double ratio = found.after / found.before;
    found.verdict = judge(found.ratio.emplace(Estimate{ratio, Interval{ratio, ratio}}), threshold);
    return found;
  }

  void add_counts(std::vector<Figure>& figures, double threshold) const {
    const Verification& old_cell = before->verification;
    const Verification& new_cell = after->verification;
    const bool on_the_heap = !old_cell.resident_bytes && !new_cell.resident_bytes;
    if (on_the_heap && old_cell.bytes > 0U && new_cell.bytes)
      figures.push_back(
          exact("bytes", old_cell.bytes.value_or(0), new_cell.bytes.value_or(0), threshold));
    const bool same_queries = old_cell.counted_queries == new_cell.counted_queries;
    const std::size_t known = figures.size();
    for (const auto& [counter, is] : new_cell.work) {
      const auto was = old_cell.work.find(counter);
      if (was != old_cell.work.end() && was->second != is &&
          (same_queries || counter.starts_with("prepare_")))
        figures.push_back(exact(counter, was->second, is, 1));
    }
    if (figures.size() == known && !old_cell.work.empty() && !new_cell.work.empty())
      figures.push_back(exact("work", 1, 1, 1));
  }
};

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
  note("method of timing", [](const Summary& run) {
    return std::string(run.header.version > 1 ? "by turns" : "each cell alone");
  });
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
      if (was.ok() && now.cell->ok())
        pairs.push_back({name, earlier, now.cell, now.workload->facts.queries});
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
  for (const Pair& pair : pairs)
    times += shared_times(pair.before->verification, pair.after->verification).size();
  // Every time is a chance to raise a false alarm, so they share the risk of one. Past fifty times
  // that would make the intervals of a few rounds too wide to show anything.
  const double risk = usual_risk / static_cast<double>(std::clamp<std::size_t>(times, 1, 50));
  std::vector<double> drifts;
  for (const Pair& pair : pairs) {
    for (const TimeQuantity& quantity :
         shared_times(pair.before->verification, pair.after->verification))
      comparison.figures.push_back(pair.time(quantity, threshold, risk));
    pair.add_counts(comparison.figures, threshold);
    drifts.push_back(mean(pair.after->each(&Round::calibration_ns)).value /
                     mean(pair.before->each(&Round::calibration_ns)).value);
  }
  if (!drifts.empty()) comparison.drift = median(drifts).value;
  return comparison;
}

}  // namespace ladder
