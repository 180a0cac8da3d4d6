// One submission's assessment: as its row, and as its author's feedback.
#include <fmt/ranges.h>

#include "bench/report/check/check_report.hpp"
#include "bench/report/curve_text.hpp"
#include "bench/report/grade/grade_report.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/render.hpp"

namespace ladder {
namespace {

void say_in(Part& part, std::string text) { part.add(Sentence{std::move(text)}, Depth::brief); }

/// Such as "As measured, its time is O(N·L), and its memory is O(N)." Empty if neither is known.
std::string bounds_sentence(const Assessment& assessment) {
  const std::string time =
      bound_text(assessment.in_words.fit.order, assessment.in_length.fit.order);
  const std::string space =
      bound_text(assessment.space_in_words.fit.order, assessment.space_in_length.fit.order);
  Words parts;
  if (!time.empty()) parts.push_back("its time is " + time);
  if (!space.empty()) parts.push_back("its memory is " + space);
  return parts.empty()
             ? ""
             : fmt::format("As measured{}, {}.", assessment.is_wrong() ? " while it is wrong" : "",
                           fmt::join(parts, ", and "));
}

/// The sentence, and below it that line.
void add_blame(Part& part, const Assessment& assessment) {
  if (!assessment.blame) return;
  const Blame& blame = *assessment.blame;
  say_in(part, blame_sentence(blame, assessment.in_words));
  if (!blame.lines.empty()) part.add(verbatim(blame.lines.front().text), Depth::brief);
}

Part score_part(const Marks& marks) {
  Part part{fmt::format("{}: {}", marks.overall.name, result_word(marks.overall.outcome.status))};
  say_in(part, marks.score()
                   ? fmt::format("It passed {} of {} kinds of case.", marks.kinds_passed.size(),
                                 marks.kinds_tried())
                   : "It could not be judged, so it has no score. That says nothing of the work.");
  for (const std::string_view kind : marks.kinds_failed)
    say_in(part, fmt::format("It failed on {}.", kind));
  for (const std::string& note : marks.overall.notes) say_in(part, note);
  return part;
}

/// A faulty submission is not told of curves that were never begun.
Part curves_part(std::string title, const Assessment& assessment,
                 std::initializer_list<const Curve*> curves) {
  Part part{std::move(title)};
  for (const Curve* curve : curves) {
    if (assessment.status() == Status::ok || !curve->samples.empty())
      say_in(part, growth_sentence(*curve));
  }
  return part;
}

Part pace_part(const Pace& pace) {
  Part part{"Time and memory"};
  std::string time = "A query takes " + show_time(pace.time.value);
  if (pace.ratio)
    time += fmt::format(", which is {} the time of {}", show_ratio(*pace.ratio), yardstick);
  say_in(part, time + '.');
  if (pace.peak_bytes)
    say_in(part, fmt::format("Its peak memory is {}.", show_bytes(*pace.peak_bytes)));
  say_in(part, pace_method(pace));
  return part;
}

}  // namespace

std::string pace_method(const Pace& pace) {
  if (!pace.ratio) {
    return fmt::format(
        "The time is that of a whole program, with starting and reading, for one query on {}. It "
        "is never ranked against a function's.",
        pace.words);
  }
  return fmt::format(
      "Time and peak memory are for one query, with any prepare, on {}. The time is a multiple of "
      "that of {}, the usual search in C++.",
      pace.words, yardstick);
}

GradeRow row_of(const Assessment& assessment) {
  const Marks& marks = assessment.marks;
  const CheckResult& overall = marks.overall;
  Part blame;
  add_blame(blame, assessment);
  GradeRow row{.name = overall.name,
               .student = overall.student,
               .id = overall.enrolment.id,
               .is_late = overall.enrolment.is_late,
               .status = assessment.status(),
               .result = std::string(result_word(assessment.status())),
               .score = marks.score(),
               .task = overall.task,
               .problem = std::string(overall.form),
               .rules = std::string(to_string(overall.rules.value_or(RuleSet::listed))),
               .cases = overall.cases,
               .kinds_tried = marks.kinds_tried(),
               .kinds_passed = marks.kinds_passed.size(),
               .kinds_failed = Words(marks.kinds_failed.begin(), marks.kinds_failed.end()),
               .notes = overall.notes,
               .pace = assessment.pace,
               .growth = {curve_row(assessment.in_words), curve_row(assessment.in_length)},
               .space = CurveRows{curve_row(assessment.space_in_words),
                                  curve_row(assessment.space_in_length)},
               .bounds = bounds_sentence(assessment),
               .blame = terminal_text(blame)};
  for (const CheckResult& fault : marks.faults)
    row.faults.push_back({std::string(result_word(fault.outcome.status)), explanation_text(fault),
                          check_json(fault)});
  for (const Curve& curve : assessment.gentler) row.gentler.push_back(curve_row(curve));
  return row;
}

Document feedback_document(const Assessment& assessment) {
  const Marks& marks = assessment.marks;
  Parts parts{score_part(marks)};
  for (std::size_t at = 0; at < marks.faults.size(); ++at) {
    const CheckResult& fault = marks.faults[at];
    parts.push_back(explanation_of(
        fault, fmt::format("Fault {}: {}", at + 1, result_word(fault.outcome.status))));
  }
  Part time =
      curves_part("How its time grows", assessment, {&assessment.in_words, &assessment.in_length});
  if (!time.blocks.empty()) {
    add_blame(time, assessment);
    say_in(time, fmt::format("N is the number of words and L their length{}.",
                             shape_note(", and ", assessment.in_words.shape)));
  }
  parts.push_back(std::move(time));
  parts.push_back(curves_part("How its memory grows", assessment,
                              {&assessment.space_in_words, &assessment.space_in_length}));
  if (const std::string bounds = bounds_sentence(assessment); !bounds.empty()) {
    parts.push_back({"Its bounds"});
    say_in(parts.back(), fmt::format("{} {}", bounds, bounds_caveat));
  }
  if (assessment.pace) parts.push_back(pace_part(*assessment.pace));
  return {"Feedback", {{.name = "feedback", .parts = std::move(parts)}}};
}

}  // namespace ladder
