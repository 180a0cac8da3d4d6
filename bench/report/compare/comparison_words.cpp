// A comparison in words, for the terminal, for a pull request and for CI.

#include <algorithm>

#include <fmt/ranges.h>

#include "bench/report/check/check_report.hpp"
#include "bench/report/compare/comparison_report.hpp"
#include "bench/report/grade/grade_report.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/markdown.hpp"
#include "bench/report/sentences.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

/// Old and new.
std::array<std::string, 2> values(const Figure& figure) {
  if (figure.quantity == "work") return {};
  if (figure.quantity == "status")
    return {std::string(to_string(figure.was.status)), std::string(to_string(figure.is.status))};
  const auto show = [unit = measure_named(figure.quantity)->unit](double value) {
    if (unit == Unit::steps || unit == Unit::instructions) return show_count(value);
    return unit == Unit::bytes ? show_bytes(value) : show_time(value);
  };
  return {show(figure.before), show(figure.after)};
}

std::string interval_text(const Figure& figure) {
  if (!figure.ratio) return {};
  const std::optional<Interval>& range = figure.ratio->interval;
  if (!range) return "too few rounds";
  const Measure* measure = measure_named(figure.quantity);
  if (measure == nullptr || measure->is_exact())
    return has_unit(figure, Unit::bytes) ? "" : "exact";
  return fmt::format("{} to {}", show_fine_ratio(range->low), show_fine_ratio(range->high));
}

const Row headings{"", "verdict", "old", "new", "new ÷ old", "interval"};

/// A line for each function that moved, unless the whole did not.
std::string moved_lines(const Figure& figure) {
  if (figure.verdict == Verdict::same) return {};
  std::string text;
  for (const auto& [function, by] : figure.functions)
    text += fmt::format("{:>15}  {}\n", (by > 0 ? "+" : "-") + show_count(std::abs(by)), function);
  return text.empty() ? text : "Moved most:\n" + text;
}

Row figure_row(const Figure& figure, const Comparison& comparison) {
  const auto [before, after] = values(figure);
  return {quantity_name(figure.quantity),
          verdict_word(figure, comparison),
          before,
          after,
          figure.ratio ? show_fine_ratio(figure.ratio->value) : "",
          interval_text(figure)};
}

std::string cell_title(const auto& cell) {
  return fmt::format("{} on {}", cell.solver, cell.workload);
}

std::vector<std::string> lone_cells(const Comparison& comparison) {
  std::vector<std::string> sentences;
  sentences.reserve(comparison.only_old.size() + comparison.only_new.size());
  for (const CellName& cell : comparison.only_old)
    sentences.push_back("Only in the old run: " + cell_title(cell));
  for (const CellName& cell : comparison.only_new)
    sentences.push_back("Only in the new run: " + cell_title(cell));
  return sentences;
}

}  // namespace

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
  const auto [before, after] = values(figure);
  const std::string_view cause = trim(figure.is.detail);
  return fmt::format("{}, was {}{}{}", after, before, cause.empty() ? "" : ": ", cause);
}

std::vector<std::string> comparison_warnings(const Comparison& comparison) {
  std::vector<std::string> warnings;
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

std::string comparison_text(const Comparison& comparison) {
  std::string text;
  const std::vector<Figure>& figures = comparison.figures;
  std::vector<Row> rows{headings};
  for (const Figure& figure : figures)
    rows.emplace_back(figure_row(figure, comparison)).front().insert(0, "  ");
  // One table, so that the columns line up, with a title wherever the cell changes.
  const std::string lines = table(rows, 2);
  std::string_view rest = lines;
  const std::string_view heading = take_line(rest);
  if (!figures.empty()) text.append(heading).push_back('\n');
  std::string title;
  for (const Figure& figure : figures) {
    if (std::exchange(title, cell_title(figure)) != cell_title(figure)) text += wrapped(title, 4);
    text.append(take_line(rest))
        .append("\n")
        .append(indented(figure.is.detail))
        .append(indented(moved_lines(figure)));
  }
  for (const std::string& sentence : lone_cells(comparison)) text += wrapped(sentence, 4);
  return text + '\n' + wrapped(conclusion(comparison));
}

std::string comparison_markdown(const std::string& title, const Comparison& comparison,
                                const std::vector<std::string>& notes,
                                const std::vector<CheckResult>& checks) {
  const auto table_of = [&](auto wanted) {
    std::vector<Row> rows{{"solver", "workload", "figure"}};
    rows[0].insert(rows[0].end(), headings.begin() + 1, headings.end());
    // What failed comes first, since the end may be cut.
    std::vector<Figure> figures = comparison.figures;
    std::ranges::stable_partition(
        figures, [](const Figure& figure) { return figure.verdict == Verdict::slower; });
    for (const Figure& figure : figures) {
      if (!wanted(figure.verdict)) continue;
      Row& row = rows.emplace_back(figure_row(figure, comparison));
      row.insert(row.begin(), {figure.solver, figure.workload});
    }
    return rows.size() == 1 ? "" : markdown_table(rows, 4);
  };
  // A long table is folded away, all but what changed.
  constexpr std::size_t short_table = 12;
  const auto stands_out = [&](Verdict verdict) {
    return comparison.figures.size() <= short_table || verdict == Verdict::slower ||
           verdict == Verdict::faster;
  };
  std::string text = fmt::format("### {}\n\n{}\n{}", markdown_text(title),
                                 markdown_text(conclusion(comparison)), table_of(stands_out));
  for (const Figure& figure : comparison.figures) {
    if (const std::string lines = indented(moved_lines(figure)); !lines.empty())
      text += fmt::format("\n{}:\n\n{}", quantity_name(figure.quantity), lines);
  }

  for (const CheckResult& result : checks) {
    if (result.outcome.ok()) continue;
    text +=
        fmt::format("\n{}: {}\n\n", markdown_text(result.name), to_string(result.outcome.status));
    // Set in as a block of code, which nothing in it can end.
    for_each_line(check_explanation(result), [&](std::string_view shown, std::size_t) {
      text += fmt::format("    {}\n", shown);
    });
  }
  for (const auto& sentences : {notes, lone_cells(comparison)}) {
    if (!sentences.empty()) text += '\n';
    for (const std::string& sentence : sentences)
      text += fmt::format("- {}\n", markdown_text(sentence));
  }
  if (const std::string others = table_of(std::not_fn(stands_out)); !others.empty())
    text +=
        fmt::format("\n<details><summary>The other figures</summary>\n{}\n</details>\n", others);
  return within_a_comment(text);
}

std::vector<TestCase> comparison_tests(const Comparison& comparison,
                                       const std::vector<CheckResult>& checks) {
  std::vector<TestCase> tests;
  for (const Figure& figure : comparison.figures) {
    TestCase& test = tests.emplace_back();
    test.name = fmt::format("{}: {}", cell_title(figure), quantity_name(figure.quantity));
    test.message = verdict_word(figure, comparison);
    test.text = printable(figure_detail(figure), 2000);
    if (figure.ratio)
      test.text +=
          fmt::format("; {}× ({})", show_fine_ratio(figure.ratio->value), interval_text(figure));
    const auto result = std::ranges::find(checks, figure.solver, &CheckResult::name);
    if (figure.workload == checked_workload && result != checks.end())
      test.text += '\n' + check_explanation(*result);
    if (figure.verdict == Verdict::slower) test.result = TestCase::failure;
    if (comparison.leaves_open(figure)) test.result = TestCase::error;
  }
  if (!comparison.unlike.empty())
    tests.push_back({.name = "both sides were measured alike",
                     .result = TestCase::error,
                     .message = "undecided"});
  if (comparison.unfinished)
    tests.push_back(
        {.name = "both runs are finished", .result = TestCase::error, .message = "unfinished"});
  return tests;
}

}  // namespace ladder
