#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "bench/report/check/check_report.hpp"
#include "bench/report/compare/comparison_report.hpp"
#include "bench/report/growth_text.hpp"

namespace ladder {
namespace {

std::string interval_text(const Figure& figure) {
  if (!figure.ratio) return {};
  const std::optional<Interval>& range = figure.ratio->interval;
  if (!range) return "too few rounds";
  const std::optional<Measure> measure = measure_named(figure.quantity);
  if (!measure || measure->is_exact()) return has_unit(figure, Unit::bytes) ? "" : "exact";
  return fmt::format("{} to {}", show_fine_ratio(range->low), show_fine_ratio(range->high));
}

/// A line for each function that moved, unless the whole did not.
std::string moved_lines(const Figure& figure) {
  if (figure.verdict == Verdict::same) return {};
  std::string text;
  for (const auto& [function, by] : figure.functions)
    text += fmt::format("{:>15}  {}\n", (by > 0 ? "+" : "-") + show_count(std::abs(by)), function);
  return text.empty() ? text : "Moved most:\n" + text;
}

std::string cell_title(const auto& cell) {
  return fmt::format("{} on {}", cell.solver, cell.workload);
}

Table figures_table(const std::vector<Figure>& figures, const Comparison& comparison) {
  Table table{{{"", "verdict", "old", "new", "new ÷ old", "interval"}}, 2};
  std::string last_title;
  for (const Figure& figure : figures) {
    if (cell_title(figure) != last_title) table.rows.push_back({cell_title(figure)});
    last_title = cell_title(figure);
    const auto [before, after] = figure_values(figure);
    table.rows.push_back({quantity_name(figure.quantity), verdict_word(figure, comparison), before,
                          after, figure.ratio ? show_fine_ratio(figure.ratio->value) : "",
                          interval_text(figure)});
  }
  return table;
}

/// The cells that only one run has. The warnings go to standard error, so only Markdown has those.
Part notes_on(const GateResult& result) {
  Part notes;
  for (const std::string& warning : comparison_warnings(result))
    notes.add(Sentence{warning, Tone::caveat});
  for (const CellName& cell : result.comparison.only_old)
    notes.add(Sentence{"Only in the old run: " + cell_title(cell)}, Depth::brief);
  for (const CellName& cell : result.comparison.only_new)
    notes.add(Sentence{"Only in the new run: " + cell_title(cell)}, Depth::brief);
  return notes;
}

}  // namespace

std::vector<Block> figure_blocks(const std::vector<Figure>& figures, const Comparison& comparison,
                                 Depth depth) {
  if (figures.empty()) return {};
  std::vector<Block> blocks{{figures_table(figures, comparison), depth}};
  for (const Figure& figure : figures) {
    const std::string lines = figure.is.detail + moved_lines(figure);
    if (trim(lines).empty()) continue;
    blocks.push_back(
        {Sentence{fmt::format("{}, {}:", cell_title(figure), quantity_name(figure.quantity))},
         depth});
    blocks.push_back({verbatim(lines), depth});
  }
  return blocks;
}

Document comparison_document(const GateResult& result) {
  const Comparison& comparison = result.comparison;
  // Of a long table, what changed comes first, since the end of a comment may be cut.
  constexpr std::size_t short_table = 12;
  const bool is_short = comparison.figures.size() <= short_table;
  std::vector<Figure> shown;
  std::vector<Figure> others;
  for (const Figure& figure : comparison.figures) {
    const bool has_changed = figure.verdict == Verdict::slower || figure.verdict == Verdict::faster;
    (is_short || has_changed ? shown : others).push_back(figure);
  }
  if (!is_short)
    std::ranges::stable_partition(
        shown, [](const Figure& figure) { return figure.verdict == Verdict::slower; });

  const auto part_of = [&](const std::vector<Figure>& figures) {
    return Part{.blocks = figure_blocks(figures, comparison, Depth::brief)};
  };
  const Part verdict{.blocks = {{Sentence{conclusion(comparison), Tone::lead}, Depth::brief}}};
  return {"ladder compare",
          {{.name = "conclusion", .parts = {verdict}, .role = Section::Role::conclusion},
           checks_section(result.checks),
           {.name = "figures", .parts = {part_of(shown), notes_on(result)}},
           {.name = "others",
            .title = "The other figures",
            .parts = {part_of(others)},
            .role = Section::Role::appendix}}};
}

std::vector<TestCase> comparison_tests(const GateResult& result) {
  const Comparison& comparison = result.comparison;
  std::vector<TestCase> tests;
  for (const Figure& figure : comparison.figures) {
    TestCase& test = tests.emplace_back();
    test.name = fmt::format("{}: {}", cell_title(figure), quantity_name(figure.quantity));
    test.message = verdict_word(figure, comparison);
    test.text = printable(figure_detail(figure), 2000);
    if (figure.ratio)
      test.text +=
          fmt::format("; {}× ({})", show_fine_ratio(figure.ratio->value), interval_text(figure));
    const auto check = std::ranges::find(result.checks, figure.solver, &CheckResult::name);
    if (figure.workload == checked_workload && check != result.checks.end())
      test.text += '\n' + explanation_text(*check);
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
