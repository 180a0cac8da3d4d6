#include "bench/gate/compare_solvers.hpp"

#include <cmath>

#include <fmt/format.h>

#include "bench/analysis/times.hpp"
#include "bench/gate/duel.hpp"
#include "bench/system/parallel.hpp"

namespace ladder {
namespace {

std::vector<Moved> most_moved(Counts before, Counts after) {
  constexpr std::size_t most = 5;
  for (const auto& [function, count] : before) after.try_emplace(function);
  std::vector<Moved> moved;
  for (const auto& [function, count] : after) {
    if (count != before[function])
      moved.push_back(
          {function, static_cast<double>(count) - static_cast<double>(before[function])});
  }
  std::ranges::stable_sort(moved, std::greater{},
                           [](const Moved& one) { return std::abs(one.by); });
  moved.resize(std::min(most, moved.size()));
  return moved;
}

/// A fault that shows here takes the place of the solver's check.
void note_faults(const OpenCells& cells, const GatePlan& plan, GateResult& into) {
  for (const OpenCell& open : cells) {
    if (open.failing.empty()) continue;
    CheckResult fault = Checker(plan.check).reproduce(open.solver, open.cell.outcome, open.failing);
    auto check = std::ranges::find(into.checks, fault.name, &CheckResult::name);
    if (check == into.checks.end()) check = into.checks.emplace(check);
    *check = std::move(fault);
  }
}

/// Counts do not depend on what else runs, so both are taken at once.
std::array<Counted, 2> counts_of(const SolverPair& pair, const GatePlan& plan, const Point& point,
                                 Settings settings,
                                 const std::function<const Workload*()>& workload,
                                 const std::array<CountedCells*, 2>& known, GateResult& into) {
  const std::array solvers{pair.old_solver, pair.new_solver};
  std::array<Counted, 2> counted;
  std::array<OpenCells, 2> cells;
  for (std::size_t side = 0; side < 2; ++side) {
    if (known[side]->contains(point.name)) {
      counted[side] = known[side]->at(point.name);
    } else {
      cells[side].push_back({solvers[side], workload()});
    }
  }
  settings.rounds = 0;
  in_parallel(2, room_for_solvers(settings.limits().memory_bytes), [&](std::size_t side) {
    measure_cells(cells[side],
                  {.settings = settings, .counts_work = false, .times_later_queries = false},
                  [](Step step) { return step.unverified != nullptr; });
  });
  for (std::size_t side = 0; side < 2; ++side) {
    note_faults(cells[side], plan, into);
    for (OpenCell& open : cells[side]) {
      if (!open.why_uncounted.empty())
        open.cell.outcome = {Status::unjudged,
                             "its instructions could not be counted: " + open.why_uncounted};
      counted[side] = {open.cell, open.functions};
      if (open.cell.ok()) (*known[side])[point.name] = counted[side];
    }
    counted[side].cell.solver = solvers[side]->info.name;
  }
  return counted;
}

void measure_point(const SolverPair& pair, const GatePlan& plan, const Point& point,
                   const Settings& settings, double risk, const std::array<CountedCells*, 2>& known,
                   GateResult& into) {
  const std::string title = fmt::format("{} on {}", pair.new_solver->info.name, point.name);
  std::optional<Workload> made;
  const auto workload = [&] {
    if (!made) made = make_workload(point, settings);
    return &*made;
  };
  plan.on_step(title + ": counting");
  auto [before, after] = counts_of(pair, plan, point, settings, workload, known, into);
  Comparison& comparison = into.comparison;
  ++comparison.compared;
  if (!before.cell.ok() || !after.cell.ok()) {
    comparison.figures.push_back(failure_figure(before.cell, after.cell, point.name));
    return;
  }
  if (!settings.instructions) {
    OpenCells cells{{pair.old_solver, workload()}, {pair.new_solver, workload()}};
    const auto on_round = [&](std::size_t done) {
      plan.on_step(fmt::format("{}: round {}", title, done + 1));
    };
    run_duel(cells, {point.name, settings, risk, plan.seconds, on_round}, comparison);
    for (const OpenCell& open : cells)
      into.lost_share = std::max(into.lost_share, lost_share_of(open.cell));
    note_faults(cells, plan, into);
  }
  const std::size_t first = comparison.figures.size();
  compare_counts({after.cell.solver, point.name}, before.cell, after.cell, comparison);
  for (Figure& figure : std::span(comparison.figures).subspan(first)) {
    if (before.functions[figure.quantity].empty() || after.functions[figure.quantity].empty())
      continue;
    figure.functions =
        most_moved(before.functions[figure.quantity], after.functions[figure.quantity]);
  }
}

}  // namespace

Comparison GatePlan::comparison() const {
  return {.threshold = threshold, .instructions_threshold = threshold, .timed_together = true};
}

void measure_pair(const SolverPair& pair, const GatePlan& plan, double share,
                  const std::array<CountedCells*, 2>& known, GateResult& into) {
  double workloads = 0;
  for (const Series& series : plan.suite.series)
    workloads += static_cast<double>(series.points.size());
  for (const Series& series : plan.suite.series) {
    for (const Point& point : series.points)
      measure_point(pair, plan, point, series.within(plan.suite.settings),
                    usual_risk * share / workloads, known, into);
  }
}

std::optional<RuleSet> rules_after(Status status, std::optional<RuleSet> rules) {
  return !is_fault(status) && rules == RuleSet::listed ? rules : std::nullopt;
}

GateResult compare_solvers(const std::vector<SolverPair>& pairs, const GatePlan& plan) {
  GateResult result{.comparison = plan.comparison()};
  Checker checker(plan.check);
  for (const SolverPair& pair : pairs) {
    plan.on_step("checking " + pair.old_solver->info.name);
    const CheckResult before = result.checks.emplace_back(checker.check(pair.old_solver));
    plan.on_step("checking " + pair.new_solver->info.name);
    const CheckResult after = result.checks.emplace_back(
        checker.check(pair.new_solver, rules_after(before.outcome.status, before.rules)));
    if (auto figure =
            status_figure({after.name, checked_workload}, before.outcome, {after.outcome.status}))
      result.comparison.figures.push_back(std::move(*figure));
    if (is_fault(before.outcome.status) || is_fault(after.outcome.status)) continue;
    std::array<CountedCells, 2> known;
    measure_pair(pair, plan, 1 / static_cast<double>(pairs.size()), {known.data(), &known[1]},
                 result);
  }
  return result;
}

}  // namespace ladder
