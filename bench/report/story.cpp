#include "bench/report/story.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "bench/analysis/ranking.hpp"
#include "bench/report/sentences.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

using Cells = std::vector<const Cell*>;

const Use many_queries{.queries = 1e7};

bool has_later_queries(const Cell* cell) { return cell->has_apart(measure::query_time); }

/// A figure that the table has too. So the time of many queries is given without their prepare.
std::string cost(const Cell& cell, Use use) {
  if (use.queries <= 1) return show_time(time_of(cell, use).value);
  return show_time(time_of(cell, has_later_queries(&cell) ? one_query : one_shot).value) +
         " a query";
}

/// Such as "5.22× (4.64 to 5.95) faster than level-count". Where either is the best of a tie, it
/// was picked from so many `pairs`, which share the risk.
std::string against(const Cell& cell, const Cell& other, Use use, std::size_t pairs = 1) {
  const Estimate ratio = ratio_of(cell, other, use);
  const Estimate strict =
      ratio_of(cell, other, use, usual_risk / static_cast<double>(std::max<std::size_t>(1, pairs)));
  if (strict.surely_above(1))
    return fmt::format("{} slower than {}", show_ratio(ratio), other.solver);
  if (strict.surely_below(1))
    return fmt::format("{} faster than {}", show_ratio(ratio_of(other, cell, use)), other.solver);
  if (!ratio.interval) return "with too few rounds to compare it with " + other.solver;
  const double bound = std::max(ratio.interval->high, 1 / ratio.interval->low);
  if (bound > widest_tie)
    return fmt::format("too noisy to rank against {}, at {} its time", other.solver,
                       show_ratio(ratio));
  return fmt::format("a tie with {} (within {})", other.solver, show_margin(bound));
}

/// Who wins among the cells, and how the winner compares with the best of the `others`, or else
/// with the next of the cells and the usual search. Empty if none may win.
std::string winner(const Cells& cells, Use use, const Cells& others = {}) {
  const Ranking rivalry = rank(others, use);
  Cells rivals(rivalry.cells.begin(), rivalry.cells.begin() + (rivalry.cells.empty() ? 0 : 1));
  const Ranking ranking = rank(cells, use);
  const auto& [ranked, winners, tie_bound] = ranking;
  if (ranked.empty()) return {};
  const Cell& first = *ranked.front();
  if (ranked.size() > 1 && winners.empty()) {
    return fmt::format("there are too few rounds to tell who wins; {} has the lowest time, {}.",
                       first.solver, cost(first, use));
  }
  if (ranking.is_too_noisy()) {
    return fmt::format(
        "the times are too noisy to rank {}, which may differ by up to {}. More --rounds would "
        "tell.",
        show_list(winners), show_margin(tie_bound));
  }
  const std::string_view verb = ranked.size() > 1 ? "wins at" : "takes";
  if (rivals.empty()) {
    for (const Cell* cell : ranked) {
      if (cell == &first || std::ranges::count(winners, cell->solver) > 0) continue;
      if (rivals.empty() || role_of(cell->solver) == Role::baseline) rivals.push_back(cell);
    }
  }
  Words leads;
  for (const Cell* rival : rivals)
    leads.push_back(against(first, *rival, use, winners.size() * rivalry.winners.size()));
  const bool is_tie = winners.size() > 1;
  const std::string opening =
      is_tie ? fmt::format("{} tie at about {} (within {})", show_list(winners), cost(first, use),
                           show_margin(tie_bound))
             : fmt::format("{} {} {}", first.solver, verb, cost(first, use));
  if (leads.empty()) return opening + ".";
  return fmt::format("{}{} {}.", opening, is_tie ? "; " + first.solver + " is" : ":",
                     fmt::join(leads, ", and "));
}

/// Such as "packed for one query (81.6 µs)". The ranking must have winners.
std::string choice(const Ranking& ranking, Use use, std::string_view purpose) {
  const std::string time = cost(*ranking.cells.front(), use);
  if (ranking.winners.size() == 1)
    return fmt::format("{} for {} ({})", ranking.winners.front(), purpose, time);
  if (ranking.is_too_noisy()) {
    return fmt::format("one of {} for {} (from {}; their times are too noisy to say which)",
                       show_list(ranking.winners), purpose, time);
  }
  return fmt::format("{} for {} (about {}; they tie within {})", fmt::join(ranking.winners, " or "),
                     purpose, time, show_margin(ranking.tie_bound));
}

std::string what_to_use(const WorkloadSummary& workload) {
  const Ranking once = rank(workload, one_shot);
  const Ranking often = rank(workload, many_queries);
  if (once.cells.empty()) return {};
  const Cell& first = *once.cells.front();
  const std::string words = "On " + size_text(workload.facts);
  if (once.cells.size() == 1)
    return fmt::format("{}, {} takes {} for one query.", words, first.solver,
                       cost(first, one_shot));
  if (once.winners.empty() || often.winners.empty()) {
    return fmt::format("{}, there are too few rounds to tell who wins. {} has the lowest time, {}.",
                       words, first.solver, cost(first, one_shot));
  }
  if (std::ranges::none_of(once.cells, has_later_queries))
    return fmt::format("{}, use {}.", words, choice(once, one_shot, "any number of queries"));
  if (once.winners.size() == 1 && once.winners == often.winners) {
    return fmt::format("{}, use {}, and for millions too ({}).", words,
                       choice(once, one_shot, "one query"), cost(first, many_queries));
  }
  return fmt::format("{}, use {}, and {}.", words, choice(once, one_shot, "one query"),
                     choice(often, many_queries, "millions"));
}

/// The advice is the best of those that were timed, which may not be the best there is.
std::string those_not_timed(const WorkloadSummary& workload, const Header& header) {
  Words missing;
  for (const SolverInfo& solver : header.solvers) {
    if (workload.timed(solver.name) == nullptr) missing.push_back(solver.name);
  }
  Words not_run;
  for (const SolverKind& kind : library_solvers()) {
    if (std::ranges::count(header.solvers, kind.name, &SolverInfo::name) == 0)
      not_run.emplace_back(kind.name);
  }
  constexpr std::size_t most_named = 4;  // More would bury the advice.
  if (not_run.size() > most_named) {
    const bool ran_none = not_run.size() == library_solvers().size();
    not_run = {ran_none ? "Ladder's own solvers" : "Ladder's other solvers"};
  }
  missing.insert(missing.end(), not_run.begin(), not_run.end());
  return missing.empty() ? "" : fmt::format(" Not timed on this list: {}.", show_list(missing));
}

/// Its time beside those of the usual search and of the best of the `rivals`.
std::string standing(const Cell& cell, const Cells& rivals) {
  if (!cell.ok()) return fmt::format("no time here ({}).", failure_text(cell));
  if (cell.disqualified) return "not ranked, since it failed on another workload.";
  Cells alike = rivals;
  std::erase_if(alike, [&](const Cell* other) {
    return other == &cell || is_whole_program(other) != is_whole_program(&cell);
  });
  const auto beside = [&](Use use, std::string_view purpose) {
    Words parts;
    const auto [ranked, winners, tie_bound] = rank(alike, use);
    for (const Cell* other : ranked) {
      if (other == ranked.front() || role_of(other->solver) == Role::baseline)
        parts.insert(parts.begin(), against(cell, *other, use, winners.size()));
    }
    return fmt::format("{} {}{}{}.", purpose, cost(cell, use), parts.empty() ? "" : ", ",
                       fmt::join(parts, ", and "));
  };
  const std::string text =
      beside(one_shot, is_whole_program(&cell) ? "with starting and reading, one query takes"
                                               : "one query takes");
  return !has_later_queries(&cell) ? text : text + ' ' + beside(many_queries, "Millions take");
}

}  // namespace

std::vector<Sentence> advice(const WorkloadSummary& workload, const Header& header) {
  if (workload.facts.is_too_sparse()) {
    return {{fmt::format("Cannot tell who wins. A word has {} neighbours on average, and no search "
                         "can reach more than {} words. That is too sparse to show anything; try a "
                         "longer list or shorter words.",
                         show_number(workload.facts.mean_degree), workload.facts.largest_component),
             Tone::lead}};
  }
  std::vector<Sentence> sentences;
  if (std::string text = what_to_use(workload); !text.empty())
    sentences.push_back({text + those_not_timed(workload, header), Tone::lead});
  const Cells yours = fastest_first(cells_of(Group::yours, workload, header));
  Cells ours;
  for (const Group group : {Group::textbook, Group::library, Group::tuned})
    std::ranges::copy(cells_of(group, workload, header), std::back_inserter(ours));
  for (const Cell* cell : yours) {
    const Cells& rivals = ours.empty() || is_whole_program(cell) ? yours : ours;
    sentences.push_back({.text = standing(*cell, rivals), .label = cell->solver});
  }
  return sentences;
}

std::vector<Sentence> ideas_of_winners(const WorkloadSummary& workload, const Header& header) {
  Words winners = rank(workload, one_shot).winners;
  std::ranges::copy(rank(workload, many_queries).winners, std::back_inserter(winners));
  std::vector<Sentence> sentences;
  for (const SolverInfo& solver : header.solvers) {
    if (solver.group != Group::yours && std::ranges::count(winners, solver.name) > 0)
      sentences.push_back({solver.idea + '.', Tone::soft, solver.name});
  }
  return sentences;
}

Chart one_shot_chart(const WorkloadSummary& workload) {
  Chart chart{Chart::Kind::dots,
              "One-shot time",
              workload_text(workload),
              {"a prepare and one query", show_time}};
  for (const Cell* cell : rank(workload, one_shot).cells) {
    const Estimate time = time_of(*cell, one_shot);
    if (time.value > 0)
      chart.marks.push_back({cell->solver, time.value, 0, cell->solver, time.interval});
  }
  std::ranges::stable_sort(chart.marks, {}, &Mark::x);
  return chart;
}

std::vector<Sentence> group_winners(const WorkloadSummary& workload, const Header& header) {
  if (workload.facts.is_too_sparse()) return {};
  const Cells textbook = cells_of(Group::textbook, workload, header);
  std::vector<Sentence> sentences;
  for (const Group group : {Group::yours, Group::textbook, Group::tuned}) {
    const Cells cells = cells_of(group, workload, header);
    const Cells others = group == Group::tuned ? textbook : Cells{};
    if (cells.size() + others.size() < 2) continue;
    for (const Use use : {one_shot, many_queries}) {
      if (use.queries > 1 && std::ranges::none_of(cells, has_later_queries)) continue;
      const std::string text = winner(cells, use, others);
      if (text.empty()) continue;
      sentences.push_back(
          {.text = text,
           .label = fmt::format("{}, {}", group_name(group),
                                use.queries > 1 ? "ten million queries" : "one query")});
    }
  }
  return sentences;
}

}  // namespace ladder
