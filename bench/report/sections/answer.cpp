// The opening: what to use, whether every solver was right, and what limits the figures.
#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bench/report/sentences.hpp"
#include "bench/report/story.hpp"
#include "bench/report/topic.hpp"
#include "bench/tasks/program_text.hpp"

namespace ladder {
namespace {

/// A sentence for each unusual way in which some figures were measured.
std::vector<std::string> way_sentences(const Summary& summary) {
  std::map<std::pair<Unit, std::string>, std::set<std::string>> solvers_by_way;
  std::set<std::string> timed;
  summary.for_each_cell([&](const auto&, const auto&, const Cell& cell) {
    if (cell.ok()) timed.insert(cell.solver);
    for (const Measure& measure : measures()) {
      const auto way = cell.method.ways.find(measure.name);
      if (way != cell.method.ways.end() && cell.has(measure))
        solvers_by_way[{measure.unit, way->second}].insert(cell.solver);
    }
  });
  std::vector<std::string> sentences;
  for (const auto& [way, solvers] : solvers_by_way) {
    const std::string whose =
        solvers == timed ? "" : " of " + show_list({solvers.begin(), solvers.end()});
    sentences.push_back(
        fmt::format("The {}{} are {}.", figures_word(way.first), whose, way.second));
  }
  return sentences;
}

/// One for each solver and kind of count that is missing, with the first cause.
std::vector<std::string> uncounted_sentences(const Summary& summary) {
  std::set<std::pair<std::string, std::string>> told;
  std::vector<std::string> sentences;
  summary.for_each_cell([&](const auto&, const WorkloadSummary& workload, const Cell& cell) {
    for (const auto& [what, why] : cell.uncounted) {
      if (!told.emplace(cell.solver, what).second) continue;
      sentences.push_back(fmt::format("The {} of {} could not be counted on {}: {}.", what,
                                      cell.solver, workload.name,
                                      printable(single_spaced(why), 400)));
    }
  });
  return sentences;
}

/// Which solvers were wrong, or that none was, and how many cells have no time.
std::string agreement_sentence(const Summary& summary) {
  std::map<Status, std::size_t> cells;
  std::size_t answers = 0;
  summary.for_each_cell([&](const auto&, const auto&, const Cell& cell) {
    ++cells[cell.outcome.status];
    if (!cell.disqualified) answers += cell.queries();
  });
  Words sentences;
  for (const auto& [workload, cell] : summary.faults()) {
    sentences.push_back(fmt::format(
        "{} {} on {}, so it wins nothing.", cell->solver,
        cell->outcome.status == Status::wrong ? "gave a wrong answer" : "crashed", workload->name));
  }
  if (cells[Status::ok] == 0) sentences.emplace_back("Nothing was timed.");
  if (answers > 0) {
    sentences.push_back(
        fmt::format("Every answer {}agreed with a plain reference search: {} of them.",
                    sentences.empty() ? "" : "of the other solvers ",
                    show_count(static_cast<double>(answers))));
  }
  Words untimed;
  for (const Status status : {Status::timeout, Status::memory, Status::skipped}) {
    if (cells.contains(status))
      untimed.push_back(fmt::format("{} {}", cells[status], failure_word(status)));
  }
  if (!untimed.empty())
    sentences.push_back(fmt::format("Times that are missing: {}.", fmt::join(untimed, ", ")));
  return fmt::to_string(fmt::join(sentences, " "));
}

/// Which series are missing, and how to get them. Nothing for a finished run.
std::optional<std::string> unfinished_sentence(const Summary& summary) {
  if (summary.missing_shards.empty() && summary.unfinished_cells == 0) return std::nullopt;
  Words missing;
  for (const SeriesInfo& info : summary.header.series) {
    const auto is_it = [&](const SeriesSummary& series) { return series.info.name == info.name; };
    if (std::ranges::none_of(summary.series, is_it)) missing.push_back(info.name);
  }
  std::string text = "The run is unfinished.";
  if (!missing.empty()) {
    text +=
        fmt::format(" Of its {} series, {} {} missing: {}.", summary.header.series.size(),
                    missing.size(), missing.size() == 1 ? "is" : "are", fmt::join(missing, "; "));
  }
  if (!summary.series_begun.empty())
    text += fmt::format(" Measured only in part: {}.", fmt::join(summary.series_begun, "; "));
  if (!summary.missing_shards.empty()) {
    text += fmt::format(" Missing from this report: shard {} of {}.",
                        fmt::join(summary.missing_shards, ", shard "), summary.header.shards);
  }
  if (summary.unfinished_cells > 0) text += " The same bench command resumes it.";
  return text;
}

/// What is missing from the results, or limits how they may be read.
std::vector<std::string> caveats(const Summary& summary) {
  std::vector<std::string> sentences;
  if (const auto unfinished = unfinished_sentence(summary)) sentences.push_back(*unfinished);
  for (const Cell* cell : summary.unjudged()) {
    const std::string cause = printable(trim(cell->outcome.detail), 300);
    sentences.push_back(cell->outcome.status == Status::unjudged
                            ? fmt::format("{} could not be measured: {}.", cell->solver, cause)
                            : fmt::format("Left out, since {}.", cause));
  }
  std::ranges::move(uncounted_sentences(summary), std::back_inserter(sentences));
  if (const auto busy = busy_sentence(summary.lost_share())) sentences.push_back(*busy);
  bool lacks_intervals = false;
  std::set<std::string> give_ladders;
  summary.for_each_cell([&](const auto&, const auto&, const Cell& cell) {
    lacks_intervals = lacks_intervals || (cell.ok() && !time_of(cell, one_shot).interval);
    if (holds_ladders(cell.problem)) give_ladders.insert(cell.solver);
  });
  if (lacks_intervals)
    sentences.emplace_back("Some times have too few rounds for an interval; see --rounds.");
  if (!give_ladders.empty())
    sentences.push_back(ladders_sentence({give_ladders.begin(), give_ladders.end()}));
  std::ranges::move(way_sentences(summary), std::back_inserter(sentences));
  if (summary.machines.size() > 1) {
    sentences.push_back(
        fmt::format("The series ran on {} hosts. Every ratio and fit is within one series; do not "
                    "compare times between them.",
                    summary.machines.size()));
  }
  return sentences;
}

/// The advice, with its chart straight after the first sentence.
Part opening(const WorkloadSummary& lead, const Header& header) {
  Part part;
  for (const Sentence& sentence : advice(lead, header)) part.add(sentence, Depth::brief);
  if (lead.facts.is_too_sparse()) return part;
  Chart chart = one_shot_chart(lead);
  if (chart.marks.size() < 2) return part;
  chart.gives_ideas = true;
  part.blocks.insert(part.blocks.begin() + 1, {std::move(chart)});
  for (const Sentence& idea : ideas_of_winners(lead, header)) part.add(idea, Depth::brief);
  return part;
}

Parts write_answer(const Summary& summary, OwnSeries /*own*/) {
  Part part;
  const auto say = [&](Sentence sentence) { part.add(std::move(sentence), Depth::brief); };
  if (const WorkloadSummary* lead = summary.lead_workload()) part = opening(*lead, summary.header);
  const std::vector<Fault> faults = summary.faults();
  if (std::string text = agreement_sentence(summary); !text.empty())
    say({std::move(text), faults.empty() ? Tone::good : Tone::bad});
  for (const auto& [workload, cell] : faults) {
    say({fmt::format("{} on {}: {}\n{}{}", cell->solver, workload->name,
                     failure_word(cell->outcome.status), trim(cell->outcome.detail),
                     cell->replay.empty() ? "" : "\nreplay    " + cell->replay),
         Tone::verbatim});
  }
  for (const std::string& caveat : caveats(summary)) say({caveat, Tone::caveat});
  return {part};
}

}  // namespace

Topic answer_topic() {
  return {.name = "answer", .reads = Topic::Reads::any_run, .write = write_answer};
}

}  // namespace ladder
