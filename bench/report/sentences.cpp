#include "bench/report/sentences.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

#include <fmt/ranges.h>

#include "bench/analysis/ranking.hpp"
#include "bench/studies/study.hpp"
#include "bench/system/units.hpp"

namespace ladder {
namespace {

constexpr Use many_queries{1, 1e7};

std::string lead_over(const Cell& rival, const Cell& winner, Use use) {
  const Estimate ratio = rival.ratio_to(winner, use);
  const Interval range = ratio.interval.value_or(Interval{});
  return fmt::format("{}× ({} to {}) faster than {}", show_number(ratio.value),
                     show_number(range.low), show_number(range.high), rival.solver);
}

std::string winner_sentence(const WorkloadSummary& workload, Use use, std::string_view regime) {
  const Ranking ranking = rank(workload, use);
  const Cell& first = *ranking.cells.front();
  const std::string opening = fmt::format("For {} on {}", regime, workload.name);
  const std::string cost =
      show_time(first.time(use).value / use.queries) + (use.queries > 1 ? " a query" : "");
  if (ranking.cells.size() == 1)
    return fmt::format("{}, {} takes {}.", opening, first.solver, cost);
  if (ranking.winners.empty()) {
    return fmt::format("{}, there are too few rounds to tell who wins; {} has the lowest time, {}.",
                       opening, first.solver, cost);
  }
  const std::string sentence =
      ranking.winners.size() == 1
          ? fmt::format("{}, {} wins at {}", opening, first.solver, cost)
          : fmt::format("{}, {} tie at about {} (within {})", opening, show_list(ranking.winners),
                        cost, show_margin(ranking.tie_bound));
  std::vector<std::string> leads;
  for (const Cell* rival : ranking.cells) {
    if (std::ranges::count(ranking.winners, rival->solver) > 0) continue;
    if (leads.empty() || rival->solver == "level-count")
      leads.push_back(lead_over(*rival, first, use));
  }
  if (leads.empty()) return sentence + ".";
  return fmt::format("{}{} {}.", sentence,
                     ranking.winners.size() == 1 ? ":" : "; " + first.solver + " is",
                     fmt::join(leads, ", and "));
}

std::string agreement_sentence(const Summary& summary) {
  std::map<Status, std::size_t> cells;
  double answers = 0;
  summary.for_each_cell([&](const auto&, const auto&, const Cell& cell) {
    ++cells[cell.outcome.status];
    answers += static_cast<double>(cell.queries());
  });
  std::string sentence =
      cells.contains(Status::wrong)
          ? fmt::format("Not every answer agreed with the oracle: {} cell(s) gave a wrong one.",
                        cells[Status::wrong])
          : fmt::format("Every answer agreed with the oracle: {} of them, in {} cells.",
                        show_count(answers), cells[Status::ok]);
  if (answers == 0 && !cells.contains(Status::wrong)) sentence = "No cell was timed.";
  std::vector<std::string> others;
  for (const auto& [status, what] : {std::pair(Status::crash, "crashed"),
                                     {Status::timeout, "ran out of time"},
                                     {Status::memory, "ran out of memory"},
                                     {Status::skipped, "skipped"}}) {
    if (cells.contains(status)) others.push_back(fmt::format("{} {}", cells[status], what));
  }
  return others.empty()
             ? sentence
             : fmt::format("{} Cells with no time: {}.", sentence, fmt::join(others, ", "));
}

/// The solvers that have a timed cell with this trait.
std::vector<std::string> solvers_with(const Summary& summary, auto trait) {
  std::set<std::string> names;
  summary.for_each_cell([&](const auto&, const auto&, const Cell& cell) {
    if (std::invoke(trait, cell.verification)) names.insert(cell.solver);
  });
  return {names.begin(), names.end()};
}

}  // namespace

std::vector<std::string> headline(const Summary& summary) {
  std::vector<std::string> sentences;
  if (const WorkloadSummary* lead = summary.lead_workload()) {
    sentences.push_back(winner_sentence(*lead, one_shot, "one query"));
    sentences.push_back(winner_sentence(*lead, many_queries, "ten million queries"));
  }
  sentences.push_back(agreement_sentence(summary));
  return sentences;
}

std::optional<std::string> busy_sentence(double lost_share) {
  if (lost_share < 0.1) return std::nullopt;
  return fmt::format(
      "The machine was busy: other processes took up to {:.0f}% of the solvers' turns. That time "
      "is "
      "left out, but they also shared the caches, so a quiet machine may give other figures.",
      100 * lost_share);
}

std::string ladders_sentence(const std::vector<std::string>& solvers) {
  return fmt::format(
      "The times of {} are for finding the ladders themselves, which is more work than their "
      "length.",
      show_list(solvers));
}

std::vector<std::string> caveats(const Summary& summary) {
  std::vector<std::string> sentences;
  for (const Study* study : run_studies(summary).left_out) {
    const auto asks = [&](const SeriesSummary& series) { return series.info.study == study->name; };
    if (std::ranges::any_of(summary.series, asks)) sentences.push_back(unmet_need(*study));
  }
  if (!summary.missing_shards.empty()) {
    sentences.push_back(fmt::format("Missing from this report: shard {} of {}.",
                                    fmt::join(summary.missing_shards, ", shard "),
                                    summary.header.shards));
  }
  if (summary.unfinished_cells > 0) {
    sentences.push_back(
        fmt::format("{} cell(s) are unfinished; the same bench command resumes the run.",
                    summary.unfinished_cells));
  }
  for (const Cell* cell : summary.unjudged()) {
    const std::string cause = printable(trim(cell->outcome.detail), 300);
    sentences.push_back(cell->outcome.status == Status::unjudged
                            ? fmt::format("{} could not be measured: {}.", cell->solver, cause)
                            : fmt::format("Left out, since {}.", cause));
  }
  if (const auto busy = busy_sentence(summary.lost_share())) sentences.push_back(*busy);
  const bool by_turns = summary.header.version > 1;
  if (std::ranges::any_of(summary.series, [&](const SeriesSummary& series) {
        return std::cmp_less(series.info.rounds, by_turns ? fewest_rounds : 6);
      })) {
    sentences.push_back(fmt::format("With fewer than {} rounds, times have no intervals.",
                                    by_turns ? "four" : "six"));
  }
  if (!by_turns) {
    sentences.emplace_back(
        "An earlier release stored these results. Its times are medians over each solver's own "
        "first "
        "queries, so the intervals leave out the error from sampling queries.");
  }
  const auto gives_ladders = [](const Verification& found) {
    return found.problem != problems().front().name;
  };
  if (const auto names = solvers_with(summary, gives_ladders); !names.empty()) {
    sentences.push_back(ladders_sentence(names));
  }
  if (const auto names = solvers_with(summary, &Verification::self_reported); !names.empty()) {
    sentences.push_back(fmt::format(
        "The times of {} are self-reported, as version 1 of the solver protocol has it.",
        show_list(names)));
  }
  if (const auto names = solvers_with(summary, &Verification::resident_bytes); !names.empty()) {
    sentences.push_back(
        fmt::format("The memory of {} is how much its process grew, which is coarser than the "
                    "others' heap bytes.",
                    show_list(names)));
  }
  if (summary.machines.size() > 1) {
    sentences.push_back(
        fmt::format("The series ran on {} hosts. Every ratio and fit is within one series; do not "
                    "compare times between them.",
                    summary.machines.size()));
  }
  return sentences;
}

}  // namespace ladder
