#include <map>

#include <fmt/ranges.h>

#include "bench/analysis/json_parts.hpp"
#include "bench/report/check/check_report.hpp"
#include "bench/report/document.hpp"
#include "bench/report/grade/grade_report.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/profile/profile_report.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

Row class_row(const Json& row) {
  const auto order = [&](const char* variable) {
    const std::string word = class_word(row, variable);
    return word.empty() ? "-" : word;
  };
  std::string time = row["one_shot_ns"].is_null() ? "-" : show_time(row["one_shot_ns"]);
  if (const auto ratio = estimate_in(row["ratio"], row["ratio_interval"]); ratio && ratio->interval)
    time = show_ratio(*ratio);
  return {row["name"],
          row["result"],
          row["score"].is_null() ? "-"
                                 : fmt::format("{} of {}", row["kinds_passed"].get<int>(),
                                               row["kinds_tried"].get<int>()),
          order("N"),
          order("L"),
          time,
          row["peak_bytes"].is_null() ? "-" : show_bytes(row["peak_bytes"])};
}

std::string class_details(const Json& row) {
  std::string text = fmt::format("\n{}\n", row["name"].get<std::string>());
  for (const Json& fault : row["faults"]) {
    const std::string result = fault["result"];
    const std::string detail = fault["detail"];
    text += detail.find('\n') == std::string::npos
                ? wrapped(fmt::format("  {}: {}", result, printable(detail, 300)), 4)
                : fmt::format("  {}:\n{}", result, indented(detail));
  }
  for (const Sentence& remark : remarks_on(row))
    text += remark.tone == Tone::verbatim ? remark.text : wrapped("  " + to_string(remark), 4);
  return text;
}

std::string growth_lines(const Assessment& assessment, std::initializer_list<const Curve*> curves) {
  std::string text;
  for (const Curve* curve : curves) {
    if (assessment.status() == Status::ok || !curve->samples.empty())
      text += wrapped("  " + growth_sentence(*curve), 4);
  }
  return text;
}

}  // namespace

std::string why_no_order(const Curve& curve) {
  return curve.why_untimed.empty() ? why_no_order(curve.fit) : curve.why_untimed;
}

std::string growth_sentence(const Curve& curve) {
  const Fit& fit = curve.fit;
  std::string text = fit.order == Order::unknown
                         ? fmt::format("cannot tell in {}: {}", curve.variable, why_no_order(curve))
                         : fmt::format("{} in {}", to_string(fit.order), curve.variable);
  if (curve.is_of_a_wrong_program && fit.order != Order::unknown) text += " while it is wrong";
  if (fit.exponent && fit.exponent->interval) {
    text += fmt::format(" (exponent {}, {} to {})", show_exponent(fit.exponent->value),
                        show_exponent(fit.exponent->interval->low),
                        show_exponent(fit.exponent->interval->high));
  } else if (fit.doubling && fit.doubling->interval) {
    text += fmt::format(" (the time doubles every {} words, {} to {})",
                        show_number(fit.doubling->value), show_number(fit.doubling->interval->low),
                        show_number(fit.doubling->interval->high));
  } else {
    return text;
  }
  return fmt::format("{}, on {} of {} to {} {}", text, curve.shape, show_count(fit.sizes.low),
                     show_count(fit.sizes.high), curve.variable == "N" ? "words" : "letters");
}

std::string shape_note(std::string_view joint, std::string_view shape) {
  static const std::map<std::string_view, std::string_view> notes{
      {"barbells",
       "a barbell is two bushy groups of words with one bridge, so a search visits nearly all"},
      {"chains", "a chain is one long ladder"},
      {"chains of diamonds", "each diamond doubles the number of shortest ladders"}};
  return notes.contains(shape) ? fmt::format("{}{}", joint, notes.at(shape)) : "";
}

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

std::string pace_method(std::string_view words, bool has_ratio) {
  if (!has_ratio) {
    return fmt::format(
        "The time is that of a whole program, with starting and reading, for one query on {}. It "
        "is never ranked against a function's.",
        words);
  }
  return fmt::format(
      "Time and peak memory are for one query, with any prepare, on {}. The time is a multiple of "
      "that of {}, the usual search in C++.",
      words, yardstick);
}

std::string class_word(const Json& row, const char* variable) {
  const Json& order = row["growth"][variable]["class"];
  if (order != "unknown")
    return order.get<std::string>() +
           (row["growth"][variable].value("of_a_wrong_program", false) ? "*" : "");
  return row["status"] == "ok" ? "cannot tell" : "";
}

// A stored row may lack `bounds`, `blame` and `space`.
std::vector<Sentence> remarks_on(const Json& row) {
  std::vector<Sentence> remarks{{row.value("bounds", "")},
                                {row.value("blame", ""), Tone::verbatim}};
  for (const auto& [key, label] : {std::pair("growth", "time"), std::pair("space", "memory")}) {
    for (const Json& curve : row.value(key, Json::object())) {
      if (row["status"] == "ok" || !curve["samples"].empty())
        remarks.push_back({curve["sentence"], Tone::soft, label});
    }
  }
  for (const Json& note : row["notes"]) remarks.push_back({note, Tone::soft});
  std::erase_if(remarks, [](const Sentence& remark) { return remark.text.empty(); });
  return remarks;
}

std::string class_text(const Json& grades) {
  std::vector<Row> rows{{"submission", "result", "kinds", "in N", "in L", "time", "peak"}};
  std::string details;
  for (const Json& row : grades["solvers"]) {
    rows.push_back(class_row(row));
    details += class_details(row);
  }
  details += '\n' + wrapped(grades["method"].get<std::string>());
  for (const Json& caveat : grades["caveats"]) details += wrapped(caveat.get<std::string>());
  return table(rows, 5) + details;
}

std::string feedback_text(const Assessment& assessment) {
  const Marks& marks = assessment.marks;
  std::string text =
      fmt::format("{}: {}\n\n", marks.overall.name, result_word(assessment.status()));
  text += marks.score()
              ? fmt::format("  It passed {} of {} kinds of case.\n", marks.kinds_passed.size(),
                            marks.kinds_tried())
              : "  It could not be judged, so it has no score. That says nothing of the work.\n";
  for (const std::string_view kind : marks.kinds_failed)
    text += wrapped(fmt::format("  It failed on {}.", kind), 4);
  for (const std::string& note : marks.overall.notes) text += wrapped("  " + note, 4);
  for (const CheckResult& fault : marks.faults) {
    text += fmt::format("\nFault {}: {}\n{}", &fault - marks.faults.data() + 1,
                        result_word(fault.outcome.status), explanation_text(fault));
  }
  if (const std::string growth =
          growth_lines(assessment, {&assessment.in_words, &assessment.in_length});
      !growth.empty()) {
    text += "\nHow its time grows\n" + growth;
    if (assessment.blame) text += blame_text(*assessment.blame, assessment.in_words);
    text += wrapped(fmt::format("  N is the number of words and L their length{}.",
                                shape_note(", and ", assessment.in_words.shape)),
                    4);
  }
  if (const std::string growth =
          growth_lines(assessment, {&assessment.space_in_words, &assessment.space_in_length});
      !growth.empty())
    text += "\nHow its memory grows\n" + growth;
  if (const std::string bounds = bounds_sentence(assessment); !bounds.empty())
    text += '\n' + wrapped(fmt::format("{} {}", bounds, bounds_caveat));
  if (const auto& pace = assessment.pace) {
    text += "\nTime and memory\n  A query takes " + show_time(pace->time.value);
    if (pace->ratio)
      text += fmt::format(", which is {} the time of {}", show_ratio(*pace->ratio), yardstick);
    text += ".\n";
    if (pace->peak_bytes)
      text += fmt::format("  Its peak memory is {}.\n", show_bytes(*pace->peak_bytes));
    text += '\n' + wrapped(pace_method(pace->words, pace->ratio.has_value()));
  }
  return text;
}

}  // namespace ladder
