#include "bench/report/grade/gradebook_files.hpp"

#include "bench/report/exports.hpp"

namespace ladder {
namespace {

void add_columns(Json& line, const std::string& name, const std::optional<Estimate>& estimate) {
  const std::optional<Interval> ends = estimate ? estimate->interval : std::nullopt;
  line[name] = value_json(estimate);
  line[name + "_low"] = ends ? Json(ends->low) : Json();
  line[name + "_high"] = ends ? Json(ends->high) : Json();
}

/// A new column goes at the end, so that formulas over the others still hold.
Json gradebook_line(const GradeRow& row) {
  Json line{{"student", row.label()},
            {"score", or_null(row.score)},
            {"name", row.name},
            {"status", to_string(row.status)},
            {"kinds_passed", row.kinds_passed},
            {"kinds_tried", row.kinds_tried}};
  add_columns(line, "ratio", row.ratio());
  line["peak_bytes"] = row.pace ? whole_json(row.pace->peak_bytes) : Json();
  line["class_N"] = to_string(row.growth.in_words.order);
  add_columns(line, "exponent_N", row.growth.in_words.exponent);
  line["class_L"] = to_string(row.growth.in_length.order);
  add_columns(line, "exponent_L", row.growth.in_length.exponent);
  line["one_shot_ns"] = row.pace ? Json(row.pace->time.value) : Json();
  line["space_N"] = row.space ? Json(to_string(row.space->in_words.order)) : Json();
  line["space_L"] = row.space ? Json(to_string(row.space->in_length.order)) : Json();
  line["id"] = text_or_null(row.id);
  line["late"] = or_null(row.is_late);
  return line;
}

}  // namespace

std::string gradebook_csv(std::vector<GradeRow> rows) {
  std::ranges::stable_sort(rows, {}, [](const GradeRow& row) { return fold(row.label()); });
  // Without this mark, Excel does not take the file for UTF-8.
  return "\xef\xbb\xbf" + csv_text(array_of(rows, gradebook_line));
}

std::string canvas_csv(const std::vector<GradeRow>& rows) {
  const auto line = [](const Json& student, const Json& id, const Json& score) {
    return Json{{"Student", student}, {"ID", id}, {"Section", nullptr}, {"Word Ladder", score}};
  };
  Json lines = Json::array({line("Points Possible", nullptr, 100)});
  for (const GradeRow& row : rows) {
    if (row.score) lines.push_back(line(row.student, text_or_null(row.id), *row.score));
  }
  return csv_text(lines);
}

std::string moodle_csv(const std::vector<GradeRow>& rows) {
  Json lines = Json::array();
  for (const GradeRow& row : rows) {
    if (!row.score) continue;
    lines.push_back({{"Identifier", "Participant " + row.id},
                     {"Full name", row.student},
                     {"Grade", *row.score},
                     {"Last modified (grade)", nullptr}});
  }
  return csv_text(lines);
}

Json gradescope_json(const Assessment& assessment, const std::string& feedback) {
  const Marks& marks = assessment.marks;
  // As "text", nothing that a solver printed is taken for markup.
  Json results{{"output", feedback},
               {"output_format", "text"},
               {"extra_data", {{"status", to_string(assessment.status())}}}};
  const std::optional<double> score = marks.score();
  if (!score) return results;
  results["score"] = *score;
  for (const std::string_view kind : marks.kinds_failed)
    results["tests"].push_back({{"name", kind}, {"status", "failed"}});
  for (const std::string_view kind : marks.kinds_passed)
    results["tests"].push_back({{"name", kind}, {"status", "passed"}});
  return results;
}

}  // namespace ladder
