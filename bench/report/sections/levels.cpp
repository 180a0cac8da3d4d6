// Whether the four ways to count a search's levels differ, in steps and in time.
#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

constexpr std::string_view baseline = "level-count";
constexpr std::array<std::string_view, 3> variants{"sentinel-queue", "two-queue", "depth-in-queue"};

/// A round times first queries and later ones apart, and this takes in both.
const Use two_queries{.queries = 2};

/// Whether all four were timed and counted, in rounds enough for an interval.
bool has_all_four(const WorkloadSummary& workload) {
  const auto is_timed = [&](std::string_view name) {
    const Cell* cell = workload.comparable(name);
    return cell != nullptr && cell->has(measure::query_steps);
  };
  return is_timed(baseline) && std::ranges::all_of(variants, is_timed);
}

/// It is chosen by how long the baseline was timed there, and so not by what it shows.
const WorkloadSummary& most_timed(const Summary& summary) {
  const auto time_spent = [](const WorkloadSummary& workload) {
    if (!has_all_four(workload)) return 0.0;
    const Cell& cell = *workload.timed(baseline);
    return static_cast<double>(cell.queries()) * time_of(cell, one_query).value;
  };
  const WorkloadSummary* best = summary.lead_workload();
  for (const SeriesSummary& series : summary.series) {
    for (const WorkloadSummary& workload : series.workloads) {
      if (time_spent(workload) > time_spent(*best)) best = &workload;
    }
  }
  return *best;
}

Parts write_levels(const Summary& summary, OwnSeries /*own*/) {
  const WorkloadSummary& workload = most_timed(summary);
  if (!has_all_four(workload)) return {};
  const Cell& base = *workload.timed(baseline);
  Table table{
      {{"solver", "steps a query", "time ÷ level-count", "interval"},
       {base.solver, {base.count(measure::query_steps), show_count}, {1.0, show_fine_ratio}, ""}}};
  Chart chart{Chart::Kind::dots,
              "Other ways to count levels, against level-count",
              workload_text(workload),
              {"time of a prepare and two queries ÷ level-count's", show_factor, 1}};
  Words differences;
  bool same_steps = true;
  double bound = 1;
  for (const std::string_view name : variants) {
    const Cell& cell = *workload.timed(name);
    // The three intervals hold together, so that looking three times finds no false difference.
    const Estimate ratio = ratio_of(cell, base, two_queries, usual_risk / variants.size());
    const Interval range = ratio.interval.value_or(Interval{});
    table.rows.push_back({cell.solver,
                          {cell.count(measure::query_steps), show_count},
                          {ratio.value, show_fine_ratio},
                          Entry(ratio, show_fine_ratio).note});
    chart.marks.push_back({cell.solver, ratio.value, 0, cell.solver, range});
    same_steps = same_steps && cell.count(measure::query_steps) == base.count(measure::query_steps);
    if (range.low > 1 || range.high < 1) {
      differences.push_back(fmt::format("{} takes {} {}", name,
                                        show_percent(std::abs(ratio.value - 1)),
                                        ratio.value > 1 ? "more" : "less"));
    } else {
      bound = std::max({bound, range.high, 1 / range.low});
    }
  }
  std::string time =
      fmt::format("In time none can be told from level-count (within {})", show_margin(bound));
  if (!differences.empty()) {
    time = fmt::format("In time, {} than level-count", show_list(differences));
    if (differences.size() < variants.size())
      time += fmt::format("; the rest cannot be told from it (within {})", show_margin(bound));
  }
  return finding(fmt::format("The four ways to count levels take {} steps on {}. {}.",
                             same_steps ? "the same" : "different numbers of",
                             size_text(workload.facts), time),
                 {{chart}, {table}}, Depth::brief);
}

}  // namespace

Topic levels_topic() {
  return {.name = "levels",
          .title = "A sentinel, or a count of the level?",
          .needs =
              "steps and four rounds of level-count, sentinel-queue, two-queue and depth-in-queue "
              "on one workload",
          .write = write_levels};
}

}  // namespace ladder
