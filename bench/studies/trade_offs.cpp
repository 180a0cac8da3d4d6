#include "bench/studies/trade_offs.hpp"

#include <cmath>
#include <limits>

#include <fmt/ranges.h>

#include "bench/analysis/ranking.hpp"
#include "bench/report/units.hpp"

namespace ladder {
namespace {

const SeriesSummary* find_series(const Summary& summary, auto test) {
  const auto found = std::ranges::find_if(summary.series, test);
  return found == summary.series.end() ? nullptr : &*found;
}

const SeriesSummary* find_study(const Summary& summary, std::string_view study) {
  return find_series(summary,
                     [&](const SeriesSummary& series) { return series.info.study == study; });
}

Finding scan_against_generating(const SeriesSummary& series) {
  std::vector<Mark> times;
  std::vector<Mark> candidates;
  for (const WorkloadSummary& workload : series.workloads) {
    const Cell* scan = workload.timed("dictionary-scan");
    const Cell* generating = workload.timed("level-count");
    if (scan == nullptr || generating == nullptr) continue;
    const double words = workload.value_of("N");
    times.push_back(
        {"query time", words,
         paired_ratio(scan->each(&Round::query_ns), generating->each(&Round::query_ns)).value});
    const double generated = generating->work("query_candidates");
    if (generated > 0)
      candidates.push_back({"candidates tried", words, scan->work("query_candidates") / generated});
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
  Finding finding{"crossover",
                  fmt::format("Scanning the dictionary loses to generating neighbours {} by "
                              "candidates tried, and {} by time. The prediction is N ≈ A·L = {}.",
                              where(candidates), where(times), predicted),
                  times};
  finding.marks.insert(finding.marks.end(), candidates.begin(), candidates.end());
  finding.marks.push_back({"A·L", static_cast<double>(predicted), 1, "predicted"});
  return finding;
}

Finding repaying(const WorkloadSummary& workload, const std::vector<SolverInfo>& solvers) {
  Finding finding{.name = "break-even"};
  std::vector<std::string> parts;
  for (const SolverInfo& solver : solvers) {
    const Cell* index = workload.timed(solver.name);
    const Cell* rival = workload.timed(solver.repays_against);
    if (index == nullptr || rival == nullptr) continue;
    const auto queries = break_even(*index, *rival);
    parts.push_back(fmt::format("{} against {}, {}", solver.name, rival->solver,
                                queries ? show_count(*queries) : "never"));
    if (queries) finding.marks.push_back({solver.name, *queries, 0, rival->solver});
  }
  finding.sentence = fmt::format("Queries before an index has repaid its prepare, on {}: {}.",
                                 workload.name, fmt::join(parts, "; "));
  return finding;
}

Finding winners_map(const SeriesSummary& series) {
  Finding finding{.name = "winners"};
  std::vector<std::string> reigns;
  for (const WorkloadSummary& workload : series.workloads) {
    if (std::ranges::count_if(workload.cells, &Cell::ok) < 2) continue;
    reigns.clear();
    std::string last;
    for (int power = 0; power <= 8; ++power) {
      const double queries = std::pow(10, power);
      std::vector<std::string> winners = rank(workload, queries).winners;
      std::ranges::sort(winners);
      const std::string label = fmt::to_string(fmt::join(winners, " = "));
      finding.marks.push_back(
          {label, workload.value_of("N"), queries, winners.size() > 1 ? "tie" : label});
      if (std::exchange(last, label) == label) continue;
      reigns.push_back(fmt::format("{}{} from {}", winners.size() > 1 ? "a tie of " : "",
                                   fmt::join(winners, " and "), show_count(queries)));
    }
    finding.sentence = fmt::format("The winner on {}, by number of queries: {}.", workload.name,
                                   fmt::join(reigns, "; "));
  }
  return finding;
}

Finding time_against_memory(const WorkloadSummary& workload) {
  Finding finding{.name = "pareto"};
  for (const Cell& cell : workload.cells) {
    if (cell.ok() && !cell.one_shot)
      finding.marks.push_back(
          {cell.solver, static_cast<double>(cell.verdict.peak_bytes), cell.query_ns().value});
  }
  if (finding.marks.size() < 2) return {};
  const std::vector<std::string> front = pareto_front(finding.marks);
  for (Mark& mark : finding.marks)
    mark.group = std::ranges::count(front, mark.label) > 0 ? "front" : "";
  finding.sentence = fmt::format(
      "On {}, the Pareto front of peak memory and query time is, smallest first: {}. Each other "
      "solver is both larger and slower than one of these.",
      workload.name, fmt::join(front, ", "));
  return finding;
}

Finding two_ended_saving(const Summary& summary) {
  Finding finding{.name = "two-ended"};
  std::vector<std::string> parts;
  for (const SeriesSummary& series : summary.series) {
    if (series.info.study != "two-ended") continue;
    std::vector<Mark> marks;
    for (const WorkloadSummary& workload : series.workloads) {
      const Cell* one = workload.timed("level-count");
      const Cell* both = workload.timed("bidirectional");
      if (one == nullptr || both == nullptr || both->work("query_expanded") == 0) continue;
      marks.push_back({series.info.name, workload.facts.mean_ladder,
                       one->work("query_expanded") / both->work("query_expanded")});
    }
    if (marks.empty()) continue;
    const Mark most = std::ranges::max(marks, {}, &Mark::y);
    parts.push_back(
        fmt::format("on {}, at most {}× (ladders of {:.0f} words), and {}× for ladders of {:.0f}",
                    series.info.name, show_number(most.y), most.x, show_number(marks.back().y),
                    marks.back().x));
    finding.marks.insert(finding.marks.end(), marks.begin(), marks.end());
  }
  finding.sentence =
      fmt::format("Searching from both ends expands fewer words: {}. At 1× it saves nothing.",
                  fmt::join(parts, "; "));
  return finding;
}

Finding joining_up(const SeriesSummary& series) {
  Finding finding{.name = "density"};
  const WorkloadSummary* joined = nullptr;
  for (const WorkloadSummary& workload : series.workloads) {
    const WorkloadFacts& facts = workload.facts;
    const double share =
        static_cast<double>(facts.largest_component) / static_cast<double>(facts.words);
    if (joined == nullptr && share >= 0.1) joined = &workload;
    finding.marks.push_back({"largest component, % of words", facts.mean_degree, 100 * share});
    finding.marks.push_back({"mean ladder, words", facts.mean_degree, facts.mean_ladder});
  }
  const WorkloadFacts longest =
      std::ranges::max_element(series.workloads, {}, [](const WorkloadSummary& workload) {
        return workload.facts.mean_ladder;
      })->facts;
  finding.sentence = fmt::format(
      "{} Ladders are longest at mean degree {}, with {} words on average.",
      joined == nullptr
          ? "No component ever holds a tenth of the words."
          : fmt::format("One component first holds a tenth of the words at mean degree {}.",
                        show_number(joined->facts.mean_degree)),
      show_number(longest.mean_degree), show_number(longest.mean_ladder));
  return finding;
}

}  // namespace

std::optional<double> crossing(const std::vector<Mark>& ratios) {
  const auto before = std::ranges::adjacent_find(
      ratios, [](const Mark& one, const Mark& next) { return one.y < 1 && next.y >= 1; });
  if (before == ratios.end()) return std::nullopt;
  const Mark& after = *std::next(before);
  return before->x *
         std::pow(after.x / before->x, std::log(before->y) / std::log(before->y / after.y));
}

std::optional<double> break_even(const Cell& index, const Cell& rival) {
  const double extra = index.prepare_ns().value - rival.prepare_ns().value;
  const double saved = rival.query_ns().value - index.query_ns().value;
  if (saved <= 0) return std::nullopt;
  return std::max(1.0, std::ceil(extra / saved));
}

std::vector<std::string> pareto_front(std::vector<Mark> marks) {
  std::ranges::sort(marks, {}, [](const Mark& mark) { return std::pair(mark.x, mark.y); });
  std::vector<std::string> front;
  double lowest = std::numeric_limits<double>::infinity();
  for (const Mark& mark : marks) {
    if (mark.y < lowest) front.push_back(mark.label);
    lowest = std::min(lowest, mark.y);
  }
  return front;
}

std::vector<Finding> trade_offs(const Summary& summary) {
  const WorkloadSummary* lead = summary.lead_workload();
  if (lead == nullptr) return {};
  const SeriesSummary* sizes = find_series(summary, [](const SeriesSummary& series) {
    return series.info.variable == "N" &&
           (series.info.study == "none" || series.info.study == "growth");
  });
  std::vector<Finding> findings{
      winners_map(sizes != nullptr ? *sizes : SeriesSummary{.workloads = {*lead}}),
      repaying(*lead, summary.header.solvers), time_against_memory(*lead)};
  if (const SeriesSummary* series = find_study(summary, "crossover"))
    findings.push_back(scan_against_generating(*series));
  findings.push_back(two_ended_saving(summary));
  if (const SeriesSummary* series = find_study(summary, "density"))
    findings.push_back(joining_up(*series));
  std::erase_if(findings, [](const Finding& finding) { return finding.marks.empty(); });
  return findings;
}

}  // namespace ladder
