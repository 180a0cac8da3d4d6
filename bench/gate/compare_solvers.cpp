#include "bench/gate/compare_solvers.hpp"

#include <cmath>

#include <fmt/format.h>

#include "bench/analysis/times.hpp"
#include "bench/gate/duel.hpp"
#include "bench/system/parallel.hpp"

namespace ladder {
namespace {

std::vector<Moved> most_moved(Counts before, Counts after) {
  constexpr std::size_t most_named = 5;  // They must fit in a sentence.
  for (const auto& [function, count] : before) after.try_emplace(function);
  std::vector<Moved> moved;
  for (const auto& [function, count] : after) {
    if (count != before[function])
      moved.push_back(
          {function, static_cast<double>(count) - static_cast<double>(before[function])});
  }
  std::ranges::stable_sort(moved, std::greater{},
                           [](const Moved& one) { return std::abs(one.by); });
  moved.resize(std::min(most_named, moved.size()));
  return moved;
}

Counted counted_in(const OpenCell& open) {
  Counted counted{open.cell, open.functions};
  for (const auto& [what, why] : open.cell.uncounted)
    counted.cell.outcome = {Status::unjudged,
                            fmt::format("its {} could not be counted: {}", what, why)};
  return counted;
}

/// One pair on one workload, which is made only if something must be measured.
class PointComparer {
 public:
  PointComparer(const SolverPair& pair, const GatePlan& plan, const Point& point, Settings settings,
                GateResult& into)
      : solvers_{pair.old_solver, pair.new_solver},
        plan_(plan),
        point_(point),
        settings_(std::move(settings)),
        into_(into) {}

  void compare(double risk, const KnownCounts& known) {
    report("counting");
    auto [before, after] = counts_of_both(known);
    Comparison& comparison = into_.comparison;
    ++comparison.compared;
    if (!before.cell.ok() || !after.cell.ok()) {
      comparison.figures.push_back(failure_figure(before.cell, after.cell, point_.name));
      return;
    }
    if (!settings_.instructions) compare_times(risk);

    const std::size_t first_count = comparison.figures.size();
    compare_counts({after.cell.solver, point_.name}, before.cell, after.cell, comparison);
    for (Figure& figure : std::span(comparison.figures).subspan(first_count)) {
      const Counts& was = before.functions[figure.quantity];
      const Counts& is = after.functions[figure.quantity];
      if (!was.empty() && !is.empty()) figure.functions = most_moved(was, is);
    }
  }

 private:
  void report(const std::string& step) const {
    plan_.on_step(fmt::format("{} on {}: {}", solvers_[1]->info.name, point_.name, step));
  }

  const Workload* workload() {
    if (!workload_) {
      workload_ = make_workload(point_, settings_);
      spell_for({solvers_[0], solvers_[1]}, *workload_);
    }
    return &*workload_;
  }

  std::array<Counted, 2> counts_of_both(const KnownCounts& known) {
    std::array<std::optional<OpenCell>, 2> to_count;
    for (std::size_t side = 0; side < 2; ++side) {
      if (!known[side]->contains(point_.name))
        to_count[side] = OpenCell{solvers_[side], workload()};
    }
    // Counts do not depend on what else runs, so both are taken at once.
    in_parallel(2, room_for_solvers(settings_.limits().memory_bytes), [&](std::size_t side) {
      std::optional<OpenCell>& open = to_count[side];
      if (!open) return;
      Measurer measurer({.settings = settings_, .times_later_queries = false});
      measurer.verify(*open);
      measurer.count(*open, Counting::without_work);
    });
    std::array<Counted, 2> counted;
    for (std::size_t side = 0; side < 2; ++side) {
      const std::optional<OpenCell>& open = to_count[side];
      if (open) {
        note_fault(*open);
        counted[side] = counted_in(*open);
        if (counted[side].cell.ok()) (*known[side])[point_.name] = counted[side];
      } else {
        counted[side] = known[side]->at(point_.name);
      }
      counted[side].cell.solver = solvers_[side]->info.name;
    }
    return counted;
  }

  void compare_times(double risk) {
    OpenCells cells{{solvers_[0], workload()}, {solvers_[1], workload()}};
    const auto on_round = [&](std::size_t done) { report(fmt::format("round {}", done + 1)); };
    run_duel(cells, {point_.name, settings_, risk, plan_.seconds, on_round}, into_.comparison);
    for (const OpenCell& open : cells) {
      into_.lost_share = std::max(into_.lost_share, lost_share_of(open.cell));
      note_fault(open);
    }
  }

  /// A fault that shows while it is measured takes the place of the solver's check.
  void note_fault(const OpenCell& open) {
    if (open.failing.empty()) return;
    CheckResult fault =
        Checker(plan_.check).reproduce(open.solver, open.cell.outcome, open.failing);
    auto check = std::ranges::find(into_.checks, fault.name, &CheckResult::name);
    if (check == into_.checks.end()) check = into_.checks.emplace(check);
    *check = std::move(fault);
  }

  std::array<std::shared_ptr<Contestant>, 2> solvers_;  ///< Old and then new.
  const GatePlan& plan_;
  const Point& point_;
  Settings settings_;
  GateResult& into_;
  std::optional<Workload> workload_;
};

}  // namespace

Comparison GatePlan::comparison() const {
  return {.threshold = threshold, .instructions_threshold = threshold, .timed_together = true};
}

void measure_pair(const SolverPair& pair, const GatePlan& plan, double share,
                  const KnownCounts& known, GateResult& into) {
  double workloads = 0;
  for (const Series& series : plan.suite.series)
    workloads += static_cast<double>(series.points.size());
  for (const Series& series : plan.suite.series) {
    for (const Point& point : series.points)
      PointComparer(pair, plan, point, series.within(plan.suite.settings), into)
          .compare(usual_risk * share / workloads, known);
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
    CountedCells of_the_old;
    CountedCells of_the_new;
    measure_pair(pair, plan, 1 / static_cast<double>(pairs.size()), {&of_the_old, &of_the_new},
                 result);
  }
  return result;
}

}  // namespace ladder
