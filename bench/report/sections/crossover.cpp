// Where scanning the dictionary stops beating generating neighbours.

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/ranges.h>

#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

Parts write_crossover(const Summary& /*summary*/, OwnSeries own) {
  const SeriesSummary& series = *own.front();
  std::vector<Mark> times;
  std::vector<Mark> candidates;
  for (const WorkloadSummary& workload : series.workloads) {
    const Cell* scan = workload.timed("dictionary-scan");
    const Cell* generating = workload.timed("level-count");
    if (scan == nullptr || generating == nullptr) continue;
    const double words = workload.value_of("N");
    times.push_back({"query time", words, ratio_of(*scan, *generating, one_query).value});
    const double generated = generating->count(measure::query_candidates).value_or(0);
    if (generated > 0)
      candidates.push_back({"candidates tried", words,
                            scan->count(measure::query_candidates).value_or(0) / generated});
  }
  if (times.empty()) return {};
  const auto where = [](const std::vector<Mark>& ratios) -> std::string {
    if (const auto words = crossing(ratios))
      return fmt::format("at about {} words", show_number(*words));
    return !ratios.empty() && ratios.front().y >= 1 ? "at every size measured"
                                                    : "at no size measured";
  };
  const WorkloadFacts& facts = series.workloads.back().facts;
  const std::size_t predicted = facts.alphabet * facts.length;
  Chart chart{.title = "Scanning against generating",
              .workload = series_text(series),
              .x = {"words (dashed: A·L)", show_count, predicted},
              .y = {"dictionary-scan ÷ level-count", show_factor, 1},
              .marks = times};
  chart.marks.insert(chart.marks.end(), candidates.begin(), candidates.end());
  return finding(fmt::format("Scanning the dictionary loses to generating neighbours {} by "
                             "candidates tried, and {} by time. The prediction is N ≈ A·L = {}.",
                             where(candidates), where(times), predicted),
                 {{chart}});
}

}  // namespace

Topic crossover_topic() {
  return {.name = "crossover",
          .title = "Scanning against generating",
          .needs = "a crossover series with times for dictionary-scan and level-count",
          .reads = Topic::Reads::each_own_series,
          .write = write_crossover};
}

}  // namespace ladder
