// Who wins, by the size of the dictionary and the number of queries.

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/ranges.h>

#include "bench/analysis/ranking.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

struct WinnersMap {
  std::string sentence;  ///< Empty if there is no second winner to show.
  Chart chart;
};

WinnersMap winners_map(const SeriesSummary& series, const Header& header, bool is_textbook) {
  WinnersMap map{.chart = {Chart::Kind::map,
                           is_textbook ? "The fastest textbook solver" : "The fastest solver",
                           series_text(series),
                           {"words", show_count},
                           {"queries", show_count}}};
  std::vector<Mark>& marks = map.chart.marks;
  for (const WorkloadSummary& workload : series.workloads) {
    const std::vector<const Cell*> cells =
        is_textbook ? cells_of(Group::textbook, workload, header) : rank(workload, one_shot).cells;
    if (std::ranges::count_if(cells, &Cell::may_win) < 2) continue;
    Words reigns;
    std::string last;
    for (int power = 0; power <= 8; ++power) {
      const double queries = std::pow(10, power);
      const Ranking ranking = rank(cells, {.queries = queries});
      Words winners = ranking.winners;
      if (winners.empty()) return {};
      std::ranges::sort(winners);
      const bool is_noisy = ranking.is_too_noisy();
      const std::string label = fmt::to_string(fmt::join(winners, is_noisy ? " or " : " = "));
      const std::string shared = is_noisy ? "cannot tell" : "tie";
      marks.push_back(
          {label, workload.value_of("N"), queries, winners.size() > 1 ? shared : label});
      if (std::exchange(last, label) == label) continue;
      const std::string who =
          winners.size() > 3 ? show_count(winners.size(), "solver") : show_list(winners);
      const char* among = is_noisy ? "cannot tell among " : "a tie of ";
      reigns.push_back(
          fmt::format("{}{} from {}", winners.size() > 1 ? among : "", who, show_count(queries)));
    }
    map.sentence = fmt::format("{} on {}, by number of queries: {}.", map.chart.title,
                               size_text(workload.facts), fmt::join(reigns, "; "));
  }
  if (marks.empty() ||
      std::ranges::count(marks, marks.front().label, &Mark::label) == std::ssize(marks))
    return {};
  return map;
}

Parts write_winners(const Summary& summary, OwnSeries /*own*/) {
  const auto sizes = std::ranges::find_if(summary.series, [](const SeriesSummary& series) {
    return series.info.variable == "N" &&
           (series.info.study == "none" || series.info.study == "growth");
  });
  const WorkloadSummary& lead = *summary.lead_workload();
  const SeriesSummary series =
      sizes != summary.series.end()
          ? *sizes
          : SeriesSummary{{.name = lead.name, .source = lead.name}, "", {lead}};
  const auto is_textbook = [](const SolverInfo& solver) { return solver.group == Group::textbook; };
  Words sentences;
  std::vector<Block> charts;
  for (const bool textbook_alone : {false, true}) {
    if (textbook_alone && std::ranges::all_of(summary.header.solvers, is_textbook)) continue;
    const auto [sentence, chart] = winners_map(series, summary.header, textbook_alone);
    if (sentence.empty()) continue;
    sentences.push_back(sentence);
    charts.push_back({chart});
  }
  return charts.empty() ? Parts{} : finding(fmt::to_string(fmt::join(sentences, " ")), charts);
}

}  // namespace

Topic winners_topic() {
  return {.name = "winners",
          .title = "Who wins where",
          .needs = "four rounds, and more than one winner",
          .write = write_winners};
}

}  // namespace ladder
