// Which shape of dictionary each solver is slowest on, against ordinary words of the same size.

#include <fmt/ranges.h>

#include "bench/analysis/times.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

struct Shape {
  std::string name;
  const Cell* cell;
  std::vector<double> times;
};

/// The shapes that cannot be told from the slowest, slowest first.
Words slowest_of(const std::vector<Shape>& shapes) {
  const double risk = usual_risk / static_cast<double>(shapes.size());
  Words names;
  for (const Shape& shape : shapes) {
    if (!unpaired_ratio(shapes.front().times, shape.times, risk).surely_above(1))
      names.push_back(shape.name);
  }
  return names;
}

void add_worst(Table& table, Chart& chart, const std::string& solver, OwnSeries own) {
  std::vector<Shape> shapes;
  Words untimed;
  for (const SeriesSummary* series : own) {
    const WorkloadSummary& workload = series->workloads.back();
    const auto cell = std::ranges::find(workload.cells, solver, &Cell::solver);
    const Status status = cell == workload.cells.end() ? Status::skipped : cell->outcome.status;
    if (workload.comparable(solver) != nullptr) {
      shapes.push_back({series->info.name, &*cell, calibrated_times(*cell, one_query)});
    } else if (shapes.empty()) {
      table.rows.push_back(
          {solver, "cannot tell", "", "it has no time to compare on " + series->info.name});
      return;
    } else if (status == Status::timeout || status == Status::memory) {
      table.rows.push_back({solver, series->info.name, "", "it passed a limit of time or memory"});
      return;
    } else {
      untimed.push_back(series->info.name);
    }
  }
  const std::string gap =
      untimed.empty() ? "" : fmt::format("; it has no time on {}", show_list(untimed));
  const Shape ordinary = shapes.front();
  std::ranges::sort(shapes, std::greater{},
                    [](const Shape& shape) { return mean(shape.times).value; });
  const Estimate ratio = unpaired_ratio(shapes.front().times, ordinary.times);
  const Words slowest = slowest_of(shapes);
  if (std::ranges::count(slowest, ordinary.name) > 0) {
    table.rows.push_back(
        {solver, "cannot tell", "",
         fmt::format("none of the {} that it was timed on is shown to be slower than {}{}",
                     show_count(shapes.size() - 1, "other shape"), ordinary.name, gap)});
    return;
  }
  const Cause cause = cause_of(*shapes.front().cell, *ordinary.cell, one_query, ratio.value);
  table.rows.push_back({solver, fmt::to_string(fmt::join(slowest, " or ")), show_ratio(ratio),
                        cause_text(cause) + gap});
  table.rows.back()[2].order = ratio.value;
  chart.marks.push_back({solver, ratio.value, 0, solver, ratio.interval, slowest.front()});
}

Parts write_worst(const Summary& summary, OwnSeries own) {
  if (own.size() < 2) return {};
  const SeriesSummary& ordinary = *own.front();
  const WorkloadFacts& size = ordinary.workloads.back().facts;
  Table table{
      {{"solver", "worst on", "time ÷ " + ordinary.info.name, "why, on the first of those"}}, 4};
  Chart chart{Chart::Kind::dots,
              "Each solver on its worst shape of list",
              size_text(size),
              {"query time ÷ that on " + ordinary.info.name, show_factor, 1}};
  for (const std::string& solver : ordinary.info.solvers) add_worst(table, chart, solver, own);
  Words names;
  for (const SeriesSummary* series : own) names.push_back(series->info.name);
  const std::string sentence = fmt::format(
      "These are the shapes on which a query is slowest, among {}, each with {}. They were timed "
      "one after another, so the times are scaled to the machine's usual speed.",
      show_list(names), size_text(size));
  const Depth depth = depth_for(summary, ordinary.info.solvers);
  if (chart.marks.empty()) return finding(sentence, {{table, depth}}, depth);
  std::ranges::stable_sort(chart.marks, std::greater{}, &Mark::x);
  const Mark& most = chart.marks.front();
  return finding(fmt::format("{} {} loses most: on {} it takes {}× its time on {}.", sentence,
                             most.label, most.note, show_number(most.x), ordinary.info.name),
                 {{table, depth}, {chart, Depth::screen}}, depth);
}

}  // namespace

Topic worst_topic() {
  return {.name = "worst",
          .title = "Each solver's worst dictionary",
          .needs =
              "four rounds of two such series of one size on one host, the first being the "
              "ordinary words",
          .reads = Topic::Reads::all_own_series,
          .write = write_worst};
}

}  // namespace ladder
