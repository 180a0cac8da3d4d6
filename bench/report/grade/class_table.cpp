#include <cmath>

#include <fmt/ranges.h>

#include "bench/analysis/json_parts.hpp"
#include "bench/report/check/check_report.hpp"
#include "bench/report/grade/grade_report.hpp"
#include "bench/report/profile/profile_report.hpp"
#include "bench/report/sentences.hpp"

namespace ladder {
namespace {

Json fault_json(const CheckResult& fault) {
  Json json = check_json(fault);
  json.update(
      {{"result", result_word(fault.outcome.status)}, {"explanation", explanation_text(fault)}});
  return json;
}

Words class_caveats(const std::vector<Json>& rows) {
  double lost_share = 0;
  Words give_ladders;
  for (const Json& row : rows) {
    if (row["one_shot_ns"].is_null()) continue;
    lost_share = std::max(lost_share, row["lost_share"].get<double>());
    if (holds_ladders(row["problem"].get<std::string>())) give_ladders.push_back(row["name"]);
  }
  Words sentences;
  if (!give_ladders.empty()) sentences.push_back(ladders_sentence(give_ladders));
  if (const auto busy = busy_sentence(lost_share)) sentences.push_back(*busy);
  return sentences;
}

}  // namespace

std::string label_of(const Json& row) { return row[row["student"].is_null() ? "name" : "student"]; }

Json curve_json(const Curve& curve) {
  return {{"class", to_string(curve.fit.order)},
          {"exponent", value_json(curve.fit.exponent)},
          {"interval", interval_json(curve.fit.exponent)},
          {"why_not", why_no_order(curve)},
          {"sentence", growth_sentence(curve)},
          {"shape", curve.shape},
          {"of_a_wrong_program", curve.is_of_a_wrong_program},
          {"samples", array_of(medians_by_size(curve.samples),
                               [](Sample size) { return Json::array({size.x, size.y}); })}};
}

Json assessment_json(const Assessment& assessment) {
  const auto& [marks, pace, in_words, in_length, gentler, space_in_words, space_in_length, blame,
               has_loaded] = assessment;

  const Enrolment& enrolment = marks.overall.enrolment;
  const auto or_null = [](const auto& value) { return value ? Json(*value) : Json(); };
  return {{"name", marks.overall.name},
          {"student", marks.overall.student.empty() ? Json() : Json(marks.overall.student)},
          {"id", enrolment.id.empty() ? Json() : Json(enrolment.id)},
          {"late", or_null(enrolment.is_late)},
          {"score", or_null(marks.score())},
          {"status", to_string(assessment.status())},
          {"result", result_word(assessment.status())},
          {"task", marks.overall.task.empty() ? Json() : Json(marks.overall.task)},
          {"problem", marks.overall.form},
          {"rules", to_string(marks.overall.rules.value_or(RuleSet::listed))},
          {"cases", marks.overall.cases},
          {"kinds_tried", marks.kinds_tried()},
          {"kinds_passed", marks.kinds_passed.size()},
          {"kinds_failed", marks.kinds_failed},
          {"faults", array_of(marks.faults, fault_json)},
          {"notes", marks.overall.notes},
          {"one_shot_ns", pace ? Json(pace->time.value) : Json()},
          {"one_shot_interval", pace ? interval_json(pace->time) : Json()},
          {"ratio", pace ? value_json(pace->ratio) : Json()},
          {"ratio_interval", pace ? interval_json(pace->ratio) : Json()},
          {"peak_bytes", pace ? whole_json(pace->peak_bytes) : Json()},
          {"timed_on", pace ? Json(pace->words) : Json()},
          {"lost_share", pace ? pace->lost_share : 0},
          {"growth", {{"N", curve_json(in_words)}, {"L", curve_json(in_length)}}},
          {"space", {{"N", curve_json(space_in_words)}, {"L", curve_json(space_in_length)}}},
          {"bounds", bounds_sentence(assessment)},
          {"blame", blame ? blame_text(*blame, in_words) : ""},
          {"gentler_curves", array_of(gentler, curve_json)}};
}

Json class_json(std::vector<Json> rows, const std::vector<std::string>& left_out) {
  std::ranges::stable_sort(rows, {}, [](const Json& row) {
    return std::tuple(row["status"] != "ok", number_or(row["ratio"], INFINITY),
                      number_or(row["one_shot_ns"], INFINITY));
  });
  Words methods;
  for (const Json& row : rows) {
    if (row["one_shot_ns"].is_null()) continue;
    methods.push_back(
        pace_method(row.value("timed_on", std::string(yardstick_words)), !row["ratio"].is_null()));
  }
  drop_duplicates(methods);
  methods.emplace_back("N is the number of words, and L their length.");
  if (std::ranges::any_of(rows, [](const Json& row) {
        return (class_word(row, "N") + class_word(row, "L")).find('*') != std::string::npos;
      }))
    methods.emplace_back(
        "A class with a * is that of a wrong program, whose answers were not checked while it was "
        "timed.");
  if (std::ranges::any_of(rows, [](const Json& row) { return !row.value("bounds", "").empty(); }))
    methods.emplace_back(bounds_caveat);
  return {{"method", fmt::to_string(fmt::join(methods, " "))},
          {"caveats", class_caveats(rows)},
          {"left_out", left_out},
          {"solvers", rows}};
}

}  // namespace ladder
