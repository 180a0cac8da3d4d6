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

/// By the work counts, which only our own solvers have.
std::string why_slower(const Cell& worst, const Cell& ordinary, double time_ratio) {
  const auto ratio = [&](const Measure& measure) {
    const double usual = ordinary.count(measure).value_or(0);
    return usual == 0 ? 0 : worst.count(measure).value_or(0) / usual;
  };
  const double words = ratio(measure::query_expanded);
  const double steps = ratio(measure::query_steps);
  if (steps == 0) return "cannot tell: its work is not counted";
  if (time_ratio / steps > steps)
    return fmt::format("a step takes {}× as long", show_number(time_ratio / steps));
  if (words == 0) return fmt::format("it takes {}× the steps", show_number(steps));
  if (words > steps / words) return fmt::format("it expands {}× the words", show_number(words));
  return fmt::format("each word takes {}× the steps", show_number(steps / words));
}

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

/// A solver with too few times gets no row.
void add_worst(Table& table, Chart& chart, const std::string& solver, OwnSeries own) {
  const WorkloadFacts& size = own.front()->workloads.back().facts;
  std::vector<Shape> shapes;
  for (const SeriesSummary* series : own) {
    const WorkloadSummary& workload = series->workloads.back();
    if (series->host != own.front()->host || workload.facts.words != size.words ||
        workload.facts.length != size.length)
      continue;
    const auto cell = std::ranges::find(workload.cells, solver, &Cell::solver);
    if (cell != workload.cells.end() && cell->may_win() && cell->rounds.size() >= fewest_rounds) {
      shapes.push_back({series->info.name, &*cell, calibrated_times(*cell, one_query)});
    } else if (shapes.empty()) {
      return;
    } else if (cell != workload.cells.end() && (cell->outcome.status == Status::timeout ||
                                                cell->outcome.status == Status::memory)) {
      table.rows.push_back({solver, series->info.name, "", "it passed a limit of time or memory"});
      return;
    }
  }
  if (shapes.size() < 2) return;
  const Shape ordinary = shapes.front();
  std::ranges::sort(shapes, std::greater{},
                    [](const Shape& shape) { return mean(shape.times).value; });
  const Estimate ratio = unpaired_ratio(shapes.front().times, ordinary.times);
  const Words slowest = slowest_of(shapes);
  if (std::ranges::count(slowest, ordinary.name) > 0) {
    table.rows.push_back(
        {solver, "cannot tell", "", "no shape is shown to be slower than " + ordinary.name});
    return;
  }
  table.rows.push_back({solver, fmt::to_string(fmt::join(slowest, " or ")), show_ratio(ratio),
                        why_slower(*shapes.front().cell, *ordinary.cell, ratio.value)});
  table.rows.back()[2].order = ratio.value;
  chart.marks.push_back({solver, ratio.value, 0, solver, ratio.interval, slowest.front()});
}

Parts write_worst(const Summary& /*summary*/, OwnSeries own) {
  const SeriesSummary& ordinary = *own.front();
  const WorkloadFacts& size = ordinary.workloads.back().facts;
  Table table{
      {{"solver", "worst on", "time ÷ " + ordinary.info.name, "why, on the first of those"}}, 4};
  Chart chart{Chart::Kind::dots,
              "Each solver on its worst shape of list",
              size_text(size),
              {"query time ÷ that on " + ordinary.info.name, show_factor, 1}};
  for (const std::string& solver : ordinary.info.solvers) add_worst(table, chart, solver, own);
  if (table.rows.size() == 1) return {};
  const std::string sentence = fmt::format(
      "These are the shapes on which a query is slowest, among lists of {}.", size_text(size));
  if (chart.marks.empty()) return finding(sentence, {{table}});
  std::ranges::stable_sort(chart.marks, std::greater{}, &Mark::x);
  const Mark& most = chart.marks.front();
  return finding(fmt::format("{} {} loses most: on {} it takes {}× its time on {}.", sentence,
                             most.label, most.note, show_number(most.x), ordinary.info.name),
                 {{table}, {chart, Depth::screen}});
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
