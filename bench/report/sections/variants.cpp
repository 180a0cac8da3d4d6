// Which values of its parameters suit each solver that was varied.
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/ranges.h>

#include "bench/analysis/ranking.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

/// One solver's cells on one workload, each with its values.
using Variants = std::map<const Cell*, Parameters>;

std::string best_of(const Variants& variants, Use use) {
  std::vector<const Cell*> cells;
  for (const auto& [cell, parameters] : variants) cells.push_back(cell);
  const Ranking ranking = rank(cells, use);
  const auto values_of = [&](const Cell* cell) { return parameters_text(variants.at(cell)); };
  if (ranking.cells.empty()) return "no variant has a time that may be ranked";
  const Cell& first = *ranking.cells.front();
  if (ranking.cells.size() == 1)
    return fmt::format("only {} has a time that may be ranked", values_of(&first));
  if (ranking.winners.empty()) return "there are too few rounds to tell which is best";
  if (ranking.winners.size() == 1) {
    const Cell& next = *ranking.cells[1];
    return fmt::format("{} is best, at {}. The next, {}, takes {} as long", values_of(&first),
                       show_time(time_of(first, use).value), values_of(&next),
                       show_ratio(ratio_of(next, first, use)));
  }
  Words tied;
  for (const Cell* cell : std::span(ranking.cells).first(ranking.winners.size()))
    tied.push_back('[' + values_of(cell) + ']');
  if (ranking.is_too_noisy())
    return fmt::format("the times are too noisy to choose among {}", show_list(tied));
  return fmt::format("{} tie, within {}", show_list(tied), show_margin(ranking.tie_bound));
}

/// A line for each combination of the other parameters. Nothing unless this one has several
/// numbers.
std::optional<Chart> chart_against(const std::string& name, const Variants& variants, Use use) {
  Chart chart{.x = {name, [](double value) { return fmt::format("{}", value); }},
              .y = {.show = show_time}};
  std::set<double> values;
  for (auto [cell, others] : variants) {
    const std::optional<double> value = parse_number<double>(others[name]);
    if (!value || !std::isfinite(*value)) return std::nullopt;
    if (!cell->may_win()) continue;
    others.erase(name);
    const Estimate time = time_of(*cell, use);
    chart.marks.push_back(
        {others.empty() ? "time" : parameters_text(others), *value, time.value, "", time.interval});
    values.insert(*value);
  }
  if (values.size() < 2) return std::nullopt;
  chart.x.is_linear = *values.begin() <= 0;
  return chart;
}

Part part_of(const std::string& solver, const Variants& variants, const WorkloadSummary& workload) {
  Part part{solver};
  const bool has_later_queries = std::ranges::any_of(
      variants, [](const auto& one) { return one.first->has_apart(measure::query_time); });
  for (const Measure* time : {&measure::one_shot_time, &measure::query_time}) {
    if (time == &measure::query_time && !has_later_queries) continue;
    const Use use{time->name};
    part.add(Sentence{fmt::format("By {} on {}, {}.", time->title, size_text(workload.facts),
                                  best_of(variants, use))},
             Depth::brief);
    for (const auto& [name, value] : variants.begin()->second) {
      std::optional<Chart> chart = chart_against(name, variants, use);
      if (!chart) continue;
      chart->title = fmt::format("The {} of {} against {}", time->title, solver, name);
      chart->workload = workload_text(workload);
      part.add(*chart);
    }
  }
  return part;
}

Parts write_variants(const Summary& summary, OwnSeries /*own*/) {
  const WorkloadSummary& workload = *summary.lead_workload();
  std::map<std::string, Variants> by_solver;
  for (const SolverInfo& solver : summary.header.solvers) {
    const auto cell = std::ranges::find(workload.cells, solver.name, &Cell::solver);
    if (!solver.parameters.empty() && cell != workload.cells.end())
      by_solver[solver.plain_name()][&*cell] = solver.parameters;
  }
  Parts parts;
  for (const auto& [solver, variants] : by_solver) {
    if (variants.size() > 1) parts.push_back(part_of(solver, variants, workload));
  }
  return parts;
}

}  // namespace

Topic variants_topic() {
  return {.name = "variants",
          .title = "Which value is best?",
          .needs = "a solver of yours, and --vary",
          .write = write_variants};
}

}  // namespace ladder
