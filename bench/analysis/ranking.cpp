#include "bench/analysis/ranking.hpp"

#include <fmt/ranges.h>

#include "bench/report/units.hpp"

namespace ladder {
namespace {

constexpr double many_queries = 1e7;

std::string lead_over(const Cell& rival, const Cell& winner, double queries) {
  const Estimate ratio = paired_ratio(rival.costs(queries), winner.costs(queries));
  const std::string range = ratio.interval
                                ? fmt::format(" ({} to {})", show_number(ratio.interval->low),
                                              show_number(ratio.interval->high))
                                : "";
  return fmt::format("{}×{} faster than {}", show_number(ratio.value), range, rival.solver);
}

std::string winner_sentence(const WorkloadSummary& workload, double queries,
                            std::string_view regime) {
  const Ranking ranking = rank(workload, queries);
  const Cell& winner = *ranking.cells.front();
  const std::string cost =
      show_time(median(winner.costs(queries)).value / queries) + (queries > 1 ? " a query" : "");
  if (ranking.cells.size() == 1)
    return fmt::format("For {} on {}, {} takes {}.", regime, workload.name, winner.solver, cost);
  std::string sentence =
      ranking.winners.size() == 1
          ? fmt::format("For {} on {}, {} wins at {}", regime, workload.name, winner.solver, cost)
          : fmt::format("For {} on {}, {} tie at about {}", regime, workload.name,
                        fmt::join(ranking.winners, " and "), cost);
  std::vector<std::string> leads;
  for (const Cell* rival : ranking.cells) {
    if (std::ranges::count(ranking.winners, rival->solver) > 0) continue;
    if (leads.empty() || rival->solver == "level-count")
      leads.push_back(lead_over(*rival, winner, queries));
  }
  return leads.empty() ? sentence + "."
                       : fmt::format("{}: {}.", sentence, fmt::join(leads, ", and "));
}

std::string agreement_sentence(const Summary& summary) {
  std::map<Status, std::size_t> cells;
  double answers = 0;
  summary.for_each_cell([&](const auto&, const auto&, const Cell& cell) {
    ++cells[cell.outcome.status];
    answers += static_cast<double>(cell.verdict.queries);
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
                                     {Status::skipped, "skipped after that"}}) {
    if (cells.contains(status)) others.push_back(fmt::format("{} {}", cells[status], what));
  }
  return others.empty()
             ? sentence
             : fmt::format("{} Cells with no time: {}.", sentence, fmt::join(others, ", "));
}

}  // namespace

Ranking rank(const WorkloadSummary& workload, double queries) {
  Ranking ranking;
  for (const Cell& cell : workload.cells) {
    if (cell.ok()) ranking.cells.push_back(&cell);
  }
  std::ranges::stable_sort(ranking.cells, {},
                           [&](const Cell* cell) { return median(cell->costs(queries)).value; });
  for (const Cell* cell : ranking.cells) {
    const Estimate ratio =
        paired_ratio(cell->costs(queries), ranking.cells.front()->costs(queries));
    // One stalled round can stretch an interval down to 1, and should not make a tie of a rout.
    const bool tied =
        ratio.interval ? !ratio.surely_above(1) && ratio.value < 1.5 : ratio.value < 1.1;
    if (tied) ranking.winners.push_back(cell->solver);
  }
  return ranking;
}

std::vector<std::string> headline(const Summary& summary) {
  std::vector<std::string> sentences;
  if (const WorkloadSummary* lead = summary.lead_workload()) {
    sentences.push_back(winner_sentence(*lead, 1, "one query"));
    sentences.push_back(winner_sentence(*lead, many_queries, "ten million queries"));
  }
  sentences.push_back(agreement_sentence(summary));
  return sentences;
}

std::vector<std::string> caveats(const Summary& summary) {
  std::vector<std::string> sentences;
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
  if (summary.header.settings.rounds < 6)
    sentences.emplace_back("With fewer than six rounds, times have no intervals.");
  if (summary.machines.size() > 1) {
    sentences.push_back(
        fmt::format("The series ran on {} hosts. Every ratio and fit is within one series; do not "
                    "compare times between them.",
                    summary.machines.size()));
  }
  return sentences;
}

}  // namespace ladder
