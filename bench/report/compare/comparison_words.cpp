// A comparison's verdicts, warnings and conclusion, in words.

#include <algorithm>

#include <fmt/ranges.h>

#include "bench/report/check/check_report.hpp"
#include "bench/report/compare/comparison_report.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/sentences.hpp"
#include "datasets/units.hpp"

namespace ladder {

std::array<std::string, 2> figure_values(const Figure& figure) {
  if (figure.quantity == "status")
    return {std::string(to_string(figure.was.status)), std::string(to_string(figure.is.status))};
  const std::optional<Measure> measure = measure_named(figure.quantity);
  if (!measure) return {};
  const Show show = show_of(*measure);
  return {show(figure.before), show(figure.after)};
}

std::string verdict_word(const Figure& figure, const Comparison& comparison) {
  const bool is_worse = figure.verdict == Verdict::slower;
  if (figure.verdict == Verdict::undecided)
    return comparison.leaves_open(figure) ? "undecided" : "not slower";
  if (figure.quantity == "status")
    return std::string(is_worse ? result_word(figure.is.status) : "fixed");
  if (has_unit(figure, Unit::bytes) && figure.verdict != Verdict::same)
    return is_worse ? "larger" : "smaller";
  return std::string(to_string(figure.verdict));
}

std::string figure_detail(const Figure& figure) {
  if (figure.quantity == "work") return "unchanged";
  const auto [before, after] = figure_values(figure);
  const std::string_view cause = trim(figure.is.detail);
  return fmt::format("{}, was {}{}{}", after, before, cause.empty() ? "" : ": ", cause);
}

Words comparison_warnings(const GateResult& result) {
  const Comparison& comparison = result.comparison;
  Words warnings;
  warnings.reserve(comparison.differences.size());
  for (const auto& [what, before, after] : comparison.differences)
    warnings.push_back(fmt::format("The {} differs: {} before, {} now.", what, before, after));
  for (const std::string& workload : comparison.changed_workloads) {
    warnings.push_back(fmt::format(
        "{} has other words or queries than before, so its cells are not compared.", workload));
  }
  for (const auto& [unit, before, after] : comparison.unlike) {
    const auto told = [](const std::string& way) {
      return way.empty() ? "measured as usual" : way;
    };
    warnings.push_back(
        fmt::format("The old {} are {}, and the new ones are {}, so they are not compared.",
                    figures_word(unit), told(before), told(after)));
  }
  if (comparison.unfinished) warnings.emplace_back("A run is unfinished.");
  if (const auto busy = busy_sentence(result.lost_share)) warnings.push_back(*busy);
  return warnings;
}

std::string conclusion(const Comparison& comparison) {
  std::vector<std::string> counts;
  for (const Verdict verdict :
       {Verdict::slower, Verdict::faster, Verdict::same, Verdict::undecided}) {
    std::map<std::string, int> by_word;
    for (const Figure& figure : comparison.figures) {
      if (figure.verdict == verdict) ++by_word[verdict_word(figure, comparison)];
    }
    for (const auto& [word, count] : by_word) counts.push_back(fmt::format("{} {}", count, word));
  }
  if (counts.empty()) counts.emplace_back("nothing was compared");
  std::string_view opening = comparison.is_open() ? "Cannot tell" : "Passed";
  if (comparison.count(Verdict::slower) > 0) opening = "Failed";
  std::string text = fmt::format("{}, at a threshold of {}×: {}.", opening, comparison.threshold,
                                 show_list(counts));
  for (const Figure& figure : comparison.figures) {
    const Status status = figure.was.status;
    if (!comparison.timed_together || figure.verdict == Verdict::slower) continue;
    if (status == Status::build || status == Status::unjudged) {
      text += fmt::format(" The old solver {}, so there is nothing to hold the new one to: {}.",
                          status == Status::build ? "does not build" : "could not be judged",
                          gist_of(figure.was.detail));
      break;
    }
    if (figure.verdict == Verdict::faster && is_fault(status))
      text += fmt::format(" The old solver {}, so the two were not timed.",
                          status == Status::wrong ? "was wrong" : "crashed");
  }
  if (!comparison.unlike.empty())
    text +=
        " Figures that were measured in different ways get no verdict; measure both sides alike.";
  const auto any_time = [&](bool with_interval) {
    return std::ranges::any_of(comparison.figures, [&](const Figure& figure) {
      return comparison.leaves_open(figure) && figure.ratio &&
             figure.ratio->interval.has_value() == with_interval;
    });
  };
  if (comparison.timed_together) {
    return any_time(true) || any_time(false)
               ? text + " A larger --budget or --threshold may decide the rest."
               : text;
  }
  if (comparison.unfinished)
    text += " A run lacks cells or shards; the same bench command finishes it.";
  if (any_time(false)) text += " A time with fewer than four rounds cannot be judged.";
  if (any_time(true))
    text += " An undecided time may or may not be within the threshold; more --rounds narrow it.";
  if (comparison.figures.empty()) return text;
  return text + fmt::format(
                    " The calibration kernel took {}× as long as before, and the new times allow "
                    "for that.",
                    show_number(comparison.drift));
}

}  // namespace ladder
