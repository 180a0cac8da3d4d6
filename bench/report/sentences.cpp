#include "bench/report/sentences.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "datasets/units.hpp"

namespace ladder {

std::string_view group_name(Group group) {
  constexpr std::array names{"Textbook", "Graph libraries", "Tuned", "Yours"};
  return names.at(static_cast<std::size_t>(group));
}

Role role_of(std::string_view solver) {
  const auto kind = std::ranges::find(built_in_solvers(), solver, &SolverKind::name);
  return kind == built_in_solvers().end() ? Role::other : kind->role;
}

std::string size_text(const WorkloadFacts& facts) { return show_size(facts.words, facts.length); }

std::string workload_text(const WorkloadSummary& workload) {
  return fmt::format("{}: {}", workload.name, size_text(workload.facts));
}

std::string series_text(const SeriesSummary& series) {
  const SeriesInfo& info = series.info;
  const WorkloadFacts& facts = series.workloads.back().facts;
  std::string words = size_text(facts);
  if (info.variable == "N") words = "words of " + show_count(facts.length, "letter");
  if (info.variable == "L") words = show_count(facts.words, "word");
  return fmt::format("{}: {}{}", info.name, words,
                     info.source == info.name ? "" : ", " + info.source);
}

std::string show_mean_answer(double words) { return words == 0 ? "no ladder" : show_number(words); }

std::string_view figures_word(Unit unit) {
  constexpr std::array names{"times", "memory figures", "work counts", "instruction counts",
                             "counts of misses"};
  return names.at(static_cast<std::size_t>(unit));
}

std::string cause_text(const Cause& cause) {
  if (cause.compared.empty()) return "cannot tell without --instructions or counters()";
  const auto listed = [](const std::vector<Cause::Rise>& rises) {
    Words parts;
    for (const auto& [measure, ratio] : rises) {
      const std::string noun =
          measure.name == measure::query_expanded.name ? "words expanded" : measure.noun();
      parts.push_back(fmt::format("{}× the {}", show_number(ratio), noun));
    }
    return show_list(parts);
  };
  const auto is_a_miss = [](const Cause::Rise& rise) { return rise.measure.unit == Unit::misses; };
  if (cause.causes.empty()) {
    return std::ranges::any_of(cause.compared, is_a_miss)
               ? "neither work nor misses rise enough to explain it: " + listed(cause.compared)
               : fmt::format("work does not explain it: {}, so each takes longer",
                             listed(cause.compared));
  }
  Words kinds;
  for (const Cause::Rise& rise : cause.causes)
    kinds.emplace_back(is_a_miss(rise) ? "more misses" : "more work");
  drop_duplicates(kinds);
  return fmt::format("{}: {}", show_list(kinds), listed(cause.causes));
}

std::string_view failure_word(Status status) {
  switch (status) {
    case Status::wrong:
      return "wrong answer";
    case Status::timeout:
      return "out of time";
    case Status::memory:
      return "out of memory";
    case Status::crash:
      return "crashed";
    case Status::unjudged:
      return "not measured";
    default:
      return to_string(status);
  }
}

std::string failure_text(const Cell& cell, std::size_t most_letters) {
  std::string_view detail = trim(cell.outcome.detail);
  std::string_view joint = detail.starts_with("in ") ? " " : ": ";
  if (detail.empty()) joint = "";
  return fmt::format("{}{}{}", failure_word(cell.outcome.status), joint,
                     printable(take_line(detail), most_letters));
}

std::optional<std::string> busy_sentence(double lost_share) {
  if (lost_share < 0.1) return std::nullopt;
  return fmt::format(
      "The machine was busy: other processes took up to {} of the solvers' turns. That time "
      "is left out, but they also shared the caches, so a quiet machine may give other figures.",
      show_percent(lost_share));
}

std::string ladders_sentence(const std::vector<std::string>& solvers) {
  return fmt::format(
      "The times of {} are for finding the ladders themselves, which is more work than their "
      "length.",
      show_list(solvers));
}

}  // namespace ladder
