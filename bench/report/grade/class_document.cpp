// A class's marks as a document.
#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bench/report/curve_text.hpp"
#include "bench/report/grade/grade_report.hpp"
#include "bench/report/growth_text.hpp"

namespace ladder {
namespace {

/// For sorting. An exponential curve comes after every power, and an unknown one counts as linear.
double steepness(const CurveRow& curve) {
  constexpr double past_every_power = 100;
  return curve.order == Order::exponential ? past_every_power
                                           : curve.exponent.value_or(Estimate{1}).value;
}

Entry class_entry(const GradeRow& row, const CurveRow& curve) {
  const std::string word = class_word(row, curve);
  Entry entry(word.empty() ? "-" : word);
  if (curve.order == Order::unknown) return entry;
  entry.order = steepness(curve);
  if (curve.exponent && curve.exponent->interval)
    entry.note = "exponent " + Entry(*curve.exponent, show_exponent).note;
  return entry;
}

Entries marks_row(const GradeRow& row) {
  Entry result(row.result);
  result.is_bad = row.status != Status::ok;
  Entry score(row.score, [](double value) { return fmt::format("{}", value); });
  if (row.score) score.note = fmt::format("{} of {} kinds", row.kinds_passed, row.kinds_tried);
  Entry time("-");
  if (const std::optional<Estimate> ratio = row.ratio(); ratio && row.pace) {
    time = Entry(show_ratio(*ratio));
    time.order = ratio->value;
    time.note = show_time(row.pace->time.value);
  } else if (row.pace) {
    time = Entry(row.pace->time.value, show_time);
  }
  return {row.name,
          result,
          score,
          class_entry(row, row.growth.in_words),
          class_entry(row, row.growth.in_length),
          time,
          {row.pace ? row.pace->peak_bytes : std::nullopt, show_bytes}};
}

Part submission_part(const GradeRow& row) {
  Part part{row.name};
  const auto say = [&](const std::string& text, Tone tone, const std::string& label = {}) {
    if (!text.empty()) part.add(Sentence{text, tone, label}, Depth::brief);
  };
  const auto say_curves = [&](const CurveRows& curves, const std::string& label) {
    for (const CurveRow* curve : {&curves.in_words, &curves.in_length}) {
      if (row.status == Status::ok || !curve->samples.empty())
        say(curve->sentence, Tone::soft, label);
    }
  };
  for (const FaultRow& fault : row.faults) {
    say(fault.result, Tone::bad);
    say(fault.explanation, Tone::verbatim);
  }
  if (!row.kinds_failed.empty())
    part.add(
        Sentence{fmt::to_string(fmt::join(row.kinds_failed, "; ")), Tone::plain, "It failed on"});
  say(row.bounds, Tone::plain);
  say(row.blame, Tone::verbatim);
  say_curves(row.growth, "time");
  if (row.space) say_curves(*row.space, "memory");
  for (const std::string& note : row.notes) say(note, Tone::soft);
  return part;
}

std::string curve_label(const GradeRow& row) {
  return row.name + (row.growth.in_words.is_of_a_wrong_program ? " (wrong)" : "");
}

/// One for each variable and shape of list.
std::vector<Chart> curve_charts(const std::vector<GradeRow>& rows) {
  std::vector<Chart> charts;
  const auto add = [&](const GradeRow& row, const std::string& variable, const CurveRow& curve) {
    if (curve.samples.size() < 2) return;
    // Each submission's curve in L is on its own number of words, so only the slopes compare.
    const bool is_relative = variable == "L";
    const double unit = is_relative ? curve.samples.front().y : 1;
    const Chart blank{.title = "Time against " + variable,
                      .workload = curve.shape + shape_note(": ", curve.shape),
                      .x = variable_axis(variable),
                      .y = is_relative ? Axis{"÷ its time on the shortest words", show_factor}
                                       : Axis{.show = show_time},
                      .follows_picks = true};
    auto chart = std::ranges::find_if(charts, [&](const Chart& one) {
      return one.title == blank.title && one.workload == blank.workload;
    });
    if (chart == charts.end()) chart = charts.insert(chart, blank);
    for (const Sample sample : curve.samples)
      chart->marks.push_back({curve_label(row), sample.x, sample.y / unit});
  };
  for (const GradeRow& row : rows) {
    add(row, "N", row.growth.in_words);
    for (const CurveRow& curve : row.gentler) add(row, "N", curve);
    add(row, "L", row.growth.in_length);
  }
  return charts;
}

/// The slowest come first, since the first few get the lines.
void add_curves(std::vector<GradeRow> rows, Document& document) {
  std::ranges::stable_sort(rows, std::greater{}, [](const GradeRow& row) {
    return std::pair(std::round(steepness(row.growth.in_words)),
                     row.ratio().value_or(Estimate{INFINITY}).value);
  });
  const std::vector<Chart> charts = curve_charts(rows);
  if (charts.empty()) return;
  Part curves;
  curves.add(
      Sentence{"Both axes are logarithmic, so a quadratic line is twice as steep as a linear "
               "one. The slowest are shown until you pick others.",
               Tone::soft});
  for (const Chart& chart : charts) curves.add(chart);
  document.sections.push_back({"curves", "How the time grows", "", {curves}});
  for (const GradeRow& row : rows) {
    if (row.growth.in_words.samples.size() > 1 || row.growth.in_length.samples.size() > 1)
      document.subjects.push_back({curve_label(row)});
  }
}

/// A student goes by their own name, unless another has it too.
std::vector<GradeRow> under_own_names(std::vector<GradeRow> rows) {
  std::map<std::string, int> uses;
  for (const GradeRow& row : rows) ++uses[row.label()];
  for (GradeRow& row : rows) {
    if (!row.student.empty() && uses[row.student] == 1) row.name = row.student;
  }
  return rows;
}

}  // namespace

Document class_document(const ClassTable& table) {
  std::vector<GradeRow> rows = under_own_names(table.rows);
  std::ranges::stable_sort(rows, {}, [](const GradeRow& row) { return row.score.value_or(-1); });

  Part marks;
  const auto right = std::ranges::count(rows, Status::ok, &GradeRow::status);
  marks.add(Sentence{fmt::format("Right: {} of {}.", right, show_count(rows.size(), "submission")),
                     Tone::lead},
            Depth::brief);
  for (const std::string& caveat : table.caveats)
    marks.add(Sentence{caveat, Tone::caveat}, Depth::brief);
  // In the terminal, these were named before the grading began.
  for (const std::string& file : table.left_out)
    marks.add(Sentence{file, Tone::caveat, "Left out"});
  Table columns{{{"submission", "result", "score", "in N", "in L", "time", "peak"}}, 2};
  Parts details;
  for (const GradeRow& row : rows) {
    columns.rows.push_back(marks_row(row));
    details.push_back(submission_part(row));
  }
  marks.add(columns, Depth::brief);
  marks.add(Sentence{table.method, Tone::soft}, Depth::brief);

  Document document{"Ladder: grades",
                    {{.name = "grades", .parts = {marks}, .role = Section::Role::conclusion}}};
  add_curves(rows, document);
  document.sections.push_back({"details", "Each submission", "", details});
  return document;
}

}  // namespace ladder
