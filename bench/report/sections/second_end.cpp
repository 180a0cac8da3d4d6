// The same search, with generated neighbours, from one end and from both.
#include <algorithm>

#include <fmt/format.h>

#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

Parts write_second_end(const Summary& summary, OwnSeries /*own*/) {
  Chart chart{Chart::Kind::dots,
              "One end against both",
              "each series at its largest size",
              {"query time: level-count ÷ bidirectional", show_factor, 1}};
  Table table{{{"workload", "words expanded: one end ÷ both", "time"}}};
  std::string sentence;
  for (const SeriesSummary& series : summary.series) {
    const WorkloadSummary* last = nullptr;
    for (const WorkloadSummary& workload : series.workloads) {
      if (workload.comparable("level-count") != nullptr &&
          workload.comparable("bidirectional") != nullptr)
        last = &workload;
    }
    if (last == nullptr) continue;
    const Cell& one = *last->timed("level-count");
    const Cell& both = *last->timed("bidirectional");
    const Estimate ratio = ratio_of(one, both, one_query);
    const double expanded = both.count(measure::query_expanded).value_or(0);
    const auto words =
        expanded == 0 ? std::nullopt
                      : std::optional(one.count(measure::query_expanded).value_or(0) / expanded);
    chart.marks.push_back({last->name, ratio.value, 0, "", ratio.interval});
    table.rows.push_back({last->name, {words, show_factor}, {ratio.value, show_factor}});
    if (!sentence.empty()) continue;
    sentence = fmt::format(
        "On {}, a search from one end takes {} the time of the same search from both{}.",
        size_text(last->facts), show_ratio(ratio),
        words ? fmt::format(", and expands {}× the words", show_number(*words)) : "");
    if (summary.series.size() == 1) chart.workload = workload_text(*last);
  }
  if (sentence.empty()) return {};
  std::ranges::stable_sort(chart.marks, std::greater{}, &Mark::x);
  if (chart.marks.size() > 1) {
    sentence += fmt::format(" Over all the lists, that ratio runs from {}× on {} to {}× on {}.",
                            show_number(chart.marks.back().x), chart.marks.back().label,
                            show_number(chart.marks.front().x), chart.marks.front().label);
  }
  return finding(sentence, {{chart}, {table}}, Depth::brief);
}

}  // namespace

Topic second_end_topic() {
  return {.name = "second-end",
          .title = "What does the second end save?",
          .needs = "four rounds of level-count and bidirectional",
          .write = write_second_end};
}

}  // namespace ladder
