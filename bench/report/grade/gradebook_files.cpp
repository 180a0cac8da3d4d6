#include "bench/report/grade/gradebook_files.hpp"

#include "bench/analysis/json_parts.hpp"
#include "bench/report/exports.hpp"
#include "bench/report/grade/grade_report.hpp"

namespace ladder {

std::string gradebook_csv(const Json& grades) {
  std::vector<Json> solvers = grades["solvers"];
  std::ranges::stable_sort(solvers, {}, [](const Json& row) { return fold(label_of(row)); });
  // Without this mark, Excel does not take the file for UTF-8.
  return "\xef\xbb\xbf" + csv_text(array_of(solvers, [](const Json& solver) {
           Json row{{"student", label_of(solver)}, {"score", solver["score"]}};
           const auto add_with_ends = [&](const std::string& name, const Json& value,
                                          const Json& interval) {
             row[name] = value;
             row[name + "_low"] = interval.is_null() ? interval : interval[0];
             row[name + "_high"] = interval.is_null() ? interval : interval[1];
           };
           for (const char* key : {"name", "status", "kinds_passed", "kinds_tried"})
             row[key] = solver[key];
           add_with_ends("ratio", solver["ratio"], solver["ratio_interval"]);
           row["peak_bytes"] = solver["peak_bytes"];
           for (const auto& [variable, growth] : solver["growth"].items()) {
             row["class_" + variable] = growth["class"];
             add_with_ends("exponent_" + variable, growth["exponent"], growth["interval"]);
           }
           row["one_shot_ns"] = solver["one_shot_ns"];
           for (const std::string variable : {"N", "L"})
             row["space_" + variable] =
                 solver.contains("space") ? solver["space"][variable]["class"] : Json();
           for (const char* key : {"id", "late"}) row[key] = solver.value(key, Json());
           return row;
         }));
}

std::string canvas_csv(const std::vector<Json>& rows) {
  const auto line = [](const Json& student, const Json& id, const Json& score) {
    return Json{{"Student", student}, {"ID", id}, {"Section", nullptr}, {"Word Ladder", score}};
  };
  Json lines = Json::array({line("Points Possible", nullptr, 100)});
  for (const Json& row : rows) {
    if (!row["score"].is_null()) lines.push_back(line(row["student"], row["id"], row["score"]));
  }
  return csv_text(lines);
}

std::string moodle_csv(const std::vector<Json>& rows) {
  Json lines = Json::array();
  for (const Json& row : rows) {
    if (row["score"].is_null()) continue;
    lines.push_back({{"Identifier", "Participant " + row["id"].get<std::string>()},
                     {"Full name", row["student"]},
                     {"Grade", row["score"]},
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
