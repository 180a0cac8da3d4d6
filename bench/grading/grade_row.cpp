#include "bench/grading/grade_row.hpp"

#include <algorithm>

namespace ladder {
namespace {

Json curves_json(const CurveRows& curves) {
  return {{"N", curve_json(curves.in_words)}, {"L", curve_json(curves.in_length)}};
}

Json fault_json(const FaultRow& fault) {
  Json json = fault.as_checked;
  json.update({{"result", fault.result}, {"explanation", fault.explanation}});
  return json;
}

/// Nothing if the field is null or absent.
template <class Value>
std::optional<Value> field_in(const Json& stored, const char* key) {
  if (!stored.contains(key) || stored[key].is_null()) return std::nullopt;
  return stored[key].get<Value>();
}

std::string text_in(const Json& stored, const char* key) {
  return field_in<std::string>(stored, key).value_or("");
}

std::optional<Estimate> estimate_in(const Json& stored, const char* key, const char* interval_key) {
  const auto value = field_in<double>(stored, key);
  if (!value) return std::nullopt;
  const auto ends = field_in<std::array<double, 2>>(stored, interval_key);
  if (!ends) return Estimate{*value};
  return Estimate{*value, Interval{(*ends)[0], (*ends)[1]}};
}

/// The value whose place among the names is that of the field's text.
template <class Enum>
Enum named_in(const Json& stored, const char* key, std::span<const std::string_view> names) {
  return static_cast<Enum>(std::ranges::find(names, text_in(stored, key)) - names.begin());
}

CurveRow curve_in(const Json& stored) {
  CurveRow curve{.order = named_in<Order>(stored, "class", order_names),
                 .exponent = estimate_in(stored, "exponent", "interval"),
                 .why_not = text_in(stored, "why_not"),
                 .sentence = text_in(stored, "sentence"),
                 .shape = text_in(stored, "shape"),
                 .is_of_a_wrong_program = stored.value("of_a_wrong_program", false)};
  for (const Json& sample : stored["samples"]) curve.samples.push_back({sample[0], sample[1]});
  return curve;
}

CurveRows curves_in(const Json& stored) { return {curve_in(stored["N"]), curve_in(stored["L"])}; }

std::optional<Pace> pace_in(const Json& stored) {
  const std::optional<Estimate> time = estimate_in(stored, "one_shot_ns", "one_shot_interval");
  if (!time) return std::nullopt;
  return Pace{
      .time = *time,
      .ratio = estimate_in(stored, "ratio", "ratio_interval"),
      .peak_bytes = field_in<double>(stored, "peak_bytes"),
      .lost_share = stored["lost_share"],
      .words = field_in<std::string>(stored, "timed_on").value_or(std::string(yardstick_words))};
}

}  // namespace

Json curve_json(const CurveRow& curve) {
  return {{"class", to_string(curve.order)},
          {"exponent", value_json(curve.exponent)},
          {"interval", interval_json(curve.exponent)},
          {"why_not", curve.why_not},
          {"sentence", curve.sentence},
          {"shape", curve.shape},
          {"of_a_wrong_program", curve.is_of_a_wrong_program},
          {"samples",
           array_of(curve.samples, [](Sample size) { return Json::array({size.x, size.y}); })}};
}

Json row_json(const GradeRow& row) {
  const std::optional<Pace>& pace = row.pace;
  Json json{{"name", row.name},
            {"student", text_or_null(row.student)},
            {"id", text_or_null(row.id)},
            {"late", or_null(row.is_late)},
            {"score", or_null(row.score)},
            {"status", to_string(row.status)},
            {"result", row.result},
            {"task", text_or_null(row.task)},
            {"problem", row.problem},
            {"rules", row.rules},
            {"cases", row.cases},
            {"kinds_tried", row.kinds_tried},
            {"kinds_passed", row.kinds_passed},
            {"kinds_failed", row.kinds_failed},
            {"faults", array_of(row.faults, fault_json)},
            {"notes", row.notes},
            {"one_shot_ns", pace ? Json(pace->time.value) : Json()},
            {"one_shot_interval", pace ? interval_json(pace->time) : Json()},
            {"ratio", value_json(row.ratio())},
            {"ratio_interval", interval_json(row.ratio())},
            {"peak_bytes", pace ? whole_json(pace->peak_bytes) : Json()},
            {"timed_on", pace ? Json(pace->words) : Json()},
            {"lost_share", pace ? pace->lost_share : 0},
            {"growth", curves_json(row.growth)},
            {"bounds", row.bounds},
            {"blame", row.blame},
            {"gentler_curves", array_of(row.gentler, curve_json)}};
  if (row.space) json["space"] = curves_json(*row.space);
  return json;
}

GradeRow row_in(const Json& stored) {
  GradeRow row{.name = text_in(stored, "name"),
               .student = text_in(stored, "student"),
               .id = text_in(stored, "id"),
               .is_late = field_in<bool>(stored, "late"),
               .status = named_in<Status>(stored, "status", status_names),
               .result = text_in(stored, "result"),
               .score = field_in<double>(stored, "score"),
               .task = text_in(stored, "task"),
               .problem = text_in(stored, "problem"),
               .rules = text_in(stored, "rules"),
               .cases = field_in<std::size_t>(stored, "cases").value_or(0),
               .kinds_tried = stored["kinds_tried"],
               .kinds_passed = stored["kinds_passed"],
               .kinds_failed = stored["kinds_failed"],
               .notes = stored["notes"],
               .pace = pace_in(stored),
               .growth = curves_in(stored["growth"]),
               .bounds = text_in(stored, "bounds"),
               .blame = text_in(stored, "blame")};
  for (const Json& fault : stored["faults"])
    row.faults.push_back({text_in(fault, "result"), text_in(fault, "explanation"), fault});
  for (const Json& curve : stored["gentler_curves"]) row.gentler.push_back(curve_in(curve));
  if (stored.contains("space")) row.space = curves_in(stored["space"]);
  return row;
}

}  // namespace ladder
