// How a series' first solver compares with each other one, by the length of the ladder. The growth
// suite uses it for a search from one end against a search from both.

#include <algorithm>

#include <fmt/ranges.h>

#include "bench/report/growth_text.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

/// Whether every solver that was timed counts the words that it expands.
bool all_count_expanded(OwnSeries own) {
  for (const SeriesSummary* series : own) {
    for (const WorkloadSummary& workload : series->workloads) {
      for (const Cell& cell : workload.cells) {
        if (cell.ok() && cell.count(measure::query_expanded).value_or(0) == 0) return false;
      }
    }
  }
  return true;
}

std::vector<Mark> ratios_against(const std::string& other, const SeriesSummary& series,
                                 bool by_count) {
  const Words& solvers = series.info.solvers;
  const std::string label = series.info.name + (solvers.size() > 2 ? ", " + other : "");
  std::vector<Mark> marks;
  for (const WorkloadSummary& workload : series.workloads) {
    const Cell* top = workload.timed(solvers.front());
    const Cell* bottom = workload.timed(other);
    if (top == nullptr || bottom == nullptr) continue;
    const auto expanded = [](const Cell* cell) {
      return cell->count(measure::query_expanded).value_or(0);
    };
    const Estimate ratio =
        by_count ? Estimate{expanded(top) / expanded(bottom)} : ratio_of(*top, *bottom, one_query);
    marks.push_back(
        {label, workload.value_of(series.info.variable), ratio.value, "", ratio.interval});
  }
  return marks;
}

Parts write_two_ended(const Summary& summary, OwnSeries own) {
  const bool by_count = all_count_expanded(own);
  const std::string quantity = by_count ? "words expanded" : "query time";
  Chart chart{.title = "One solver against another, by the length of the ladder",
              .x = variable_axis(own.front()->info.variable),
              .y = {quantity + ": the first solver ÷ the other", show_factor, 1}};
  Words sentences;
  for (const SeriesSummary* series : own) {
    const Words& solvers = series->info.solvers;
    chart.workload += (chart.workload.empty() ? "" : ", ") + series->info.name;
    for (const std::string& other : std::span(solvers).subspan(1)) {
      const std::vector<Mark> marks = ratios_against(other, *series, by_count);
      if (marks.empty()) continue;
      const auto text_of = [&](const Mark& mark) {
        return fmt::format("{} at {}", show_ratio({mark.y, mark.interval}),
                           size_on_axis(series->info.variable, mark.x));
      };
      sentences.push_back(fmt::format("On {}, the {} of {} ÷ {} is at most {}, and {}.",
                                      series->info.name, quantity, solvers.front(), other,
                                      text_of(std::ranges::max(marks, {}, &Mark::y)),
                                      text_of(marks.back())));
      chart.marks.insert(chart.marks.end(), marks.begin(), marks.end());
    }
  }
  if (sentences.empty()) return {};
  return finding(fmt::to_string(fmt::join(sentences, " ")), {{chart}},
                 depth_for(summary, own.front()->info.solvers));
}

}  // namespace

Topic two_ended_topic() {
  return {.name = "two-ended",
          .title = "By the length of the ladder",
          .needs = "a two-ended series with times for two solvers",
          .reads = Topic::Reads::all_own_series,
          .write = write_two_ended};
}

}  // namespace ladder
