// Every solver on one workload, with a menu of the others.
#include <algorithm>

#include <fmt/format.h>

#include "bench/analysis/ranking.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/story.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

std::string describe(const WorkloadSummary& workload) {
  const WorkloadFacts& facts = workload.facts;
  if (workload.fingerprint.empty()) return size_text(facts) + ", which could not be made.";
  return fmt::format("{}. A word has {} neighbours on average, and {}.", size_text(facts),
                     show_number(facts.mean_degree),
                     facts.mean_ladder == 0
                         ? "no query has a ladder"
                         : "the mean answer is " + show_number(facts.mean_ladder) + " words");
}

/// Nothing unless it is shown to differ from the time of a single query.
std::optional<double> distinct_batch_time(const Cell& cell) {
  const Use in_a_batch{measure::batch_time.name};
  const double time = time_of(cell, in_a_batch).value;
  if (time == 0) return std::nullopt;
  const Estimate ratio = paired_ratio(times(cell, in_a_batch), times(cell, one_query));
  return ratio.surely_not(1) ? std::optional(time) : std::nullopt;
}

Entries solver_row(const Cell& cell, const Ranking& ranking) {
  if (!cell.ok()) return {cell.solver, failure_text(cell)};
  const auto phase = [&](const Measure& time) {
    return cell.has_apart(time) ? Entry(time_of(cell, {time.name}).value, show_time) : Entry("-");
  };
  const Estimate once = time_of(cell, one_shot);
  const Entry interval(once.interval ? show_times(once.interval->low, once.interval->high) : "-");
  Entry against_best(cell.disqualified ? "faulty" : "-");
  if (std::ranges::count(ranking.cells, &cell) > 0)
    against_best = {ratio_of(cell, *ranking.cells.front(), one_shot).value, show_number};
  return {cell.solver,
          {once.value, show_time},
          interval,
          against_best,
          phase(measure::prepare_time),
          phase(measure::query_time),
          {cell.count(measure::held_memory), show_bytes},
          {cell.count(measure::peak_memory), show_bytes}};
}

Table solvers_table(const WorkloadSummary& workload, const Header& header) {
  const Ranking ranking = rank(workload, one_shot);
  Table table{
      {{"solver", "one-shot", "95% interval", "× best", "prepare", "query", "memory", "peak"}}};
  for (const Group group : {Group::yours, Group::textbook, Group::library, Group::tuned}) {
    const std::vector<const Cell*> cells = fastest_first(cells_of(group, workload, header));
    if (!cells.empty()) table.rows.push_back({std::string(group_name(group))});
    for (const Cell* cell : cells) {
      Entry& name = table.rows.emplace_back(solver_row(*cell, ranking)).front();
      if (group != Group::yours) name.note = header.solver_named(cell->solver).idea;
      if (const auto time = distinct_batch_time(*cell))
        table.rows.push_back(
            {cell->solver + ", in a batch", "", "", "", "", {time, show_time}, "", ""});
    }
  }
  return table;
}

/// A prepare and a query should take longer than a query. Nothing if they do.
std::optional<Sentence> why_one_shot_is_less(const Cell& cell) {
  if (!cell.ok() || !cell.has_apart(measure::query_time)) return std::nullopt;
  const Estimate ratio = paired_ratio(times(cell, one_shot), times(cell, one_query));
  if (ratio.value >= 1) return std::nullopt;
  const std::string_view cause = ratio.surely_below(1)
                                     ? "Its later queries on a list are slower than its first, as "
                                       "when something builds up between them."
                                     : "The two are timed on different samples of the queries, and "
                                       "that is within their error.";
  return Sentence{
      fmt::format("its one-shot time is {} its query time. {}", show_ratio(ratio), cause),
      Tone::soft, cell.solver};
}

void add_workload_charts(Part& part, const WorkloadSummary& workload) {
  const auto chart = [&](const char* title, const char* axis, Show show) {
    return Chart{Chart::Kind::dots, title, workload_text(workload), {axis, show}};
  };
  Chart once = one_shot_chart(workload);
  Chart later = chart("Query time", "a query, once prepared", show_time);
  Chart peak = chart("Peak memory", "the most that it held", show_bytes);
  Chart both{Chart::Kind::scatter,
             "Prepare time against query time",
             workload_text(workload),
             {"prepare", show_time},
             {"query", show_time}};
  for (const Cell* cell : rank(workload, one_shot).cells) {
    const auto add_dot = [&](Chart& dots, const Estimate& value) {
      if (value.value > 0)
        dots.marks.push_back({cell->solver, value.value, 0, cell->solver, value.interval});
    };
    add_dot(peak, {cell->count(measure::peak_memory).value_or(0)});
    if (!cell->has_apart(measure::query_time)) continue;
    const Estimate query = time_of(*cell, one_query);
    add_dot(later, query);
    if (const double prepare = time_of(*cell, one_prepare).value; prepare > 0 && query.value > 0)
      both.marks.push_back({cell->solver, prepare, query.value});
  }
  for (Chart* one : {&once, &later, &both, &peak}) {
    std::ranges::stable_sort(one->marks, {}, &Mark::x);
    // The handout opens with the one-shot times, and need not have them twice.
    if (one->marks.size() > 1) part.add(*one, one == &later ? Depth::handout : Depth::screen);
  }
}

Parts write_workloads(const Summary& summary, OwnSeries /*own*/) {
  const WorkloadSummary* const lead = summary.lead_workload();
  Parts parts;
  for (const SeriesSummary& series : summary.series) {
    for (const WorkloadSummary& workload : series.workloads) {
      const bool is_usual = lead == nullptr ? parts.empty() : &workload == lead;
      Part& part =
          parts.emplace_back(Part{workload.name, {}, is_usual ? Depth::brief : Depth::screen});
      part.add(Sentence{describe(workload), Tone::soft}, Depth::brief);
      if (&workload != lead) {
        for (const Sentence& sentence : advice(workload, summary.header)) part.add(sentence);
      }
      part.add(solvers_table(workload, summary.header), Depth::brief);
      for (const Cell& cell : workload.cells) {
        if (const auto sentence = why_one_shot_is_less(cell)) part.add(*sentence, Depth::brief);
      }
      for (const Sentence& sentence : group_winners(workload, summary.header))
        part.add(sentence, Depth::brief);
      part.add(
          Sentence{"A one-shot time is one prepare and one query. Ranges and bars are 95% "
                   "intervals, and the charts' axes are logarithmic.",
                   Tone::soft});
      add_workload_charts(part, workload);
    }
  }
  return parts;
}

}  // namespace

Topic workload_topic() {
  return {.name = "workload",
          .title = "The solvers side by side",
          .menu = "Workload",
          .reads = Topic::Reads::any_run,
          .write = write_workloads};
}

}  // namespace ladder
