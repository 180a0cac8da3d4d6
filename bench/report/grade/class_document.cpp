// A class's marks as a document.
#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bench/analysis/json_parts.hpp"
#include "bench/report/grade/grade_report.hpp"

namespace ladder {
namespace {

/// By the power of N, and then by time.
std::pair<double, double> slowness(const Json& row) {
  const Json& growth = row["growth"]["N"];
  return {
      growth["class"] == "exponential" ? INFINITY : std::round(number_or(growth["exponent"], 1)),
      number_or(row["ratio"], INFINITY)};
}

Entry class_entry(const Json& row, const char* variable) {
  const Json& curve = row["growth"][variable];
  Entry entry(class_word(row, variable));
  if (curve["class"] == "unknown") return entry;
  entry.order = curve["class"] == "exponential" ? 100 : number_or(curve["exponent"], 0);
  if (const auto exponent = estimate_in(curve["exponent"], curve["interval"]);
      exponent && exponent->interval)
    entry.note = "exponent " + Entry(*exponent, show_exponent).note;
  return entry;
}

Entries marks_row(const Json& row) {
  const auto figure = [](const Json& value, Show show, const Json& ends = {}) {
    const std::optional<Estimate> estimate = estimate_in(value, ends);
    return estimate ? Entry(*estimate, show) : Entry();
  };
  Entry result(row["result"].get<std::string>());
  result.is_bad = row["status"] != "ok";
  Entry score = figure(row["score"], [](double value) { return fmt::format("{}", value); });
  if (score.order)
    score.note = fmt::format("{} of {} kinds", row["kinds_passed"].get<int>(),
                             row["kinds_tried"].get<int>());
  return {row["name"].get<std::string>(),
          result,
          score,
          class_entry(row, "N"),
          class_entry(row, "L"),
          figure(row["ratio"], show_number, row["ratio_interval"]),
          figure(row["one_shot_ns"], show_time),
          figure(row["peak_bytes"], show_bytes)};
}

Part submission_part(const Json& row) {
  Part part{row["name"]};
  const auto say = [&](const std::string& text, Tone tone, const std::string& label = {}) {
    if (!text.empty()) part.add(Sentence{text, tone, label});
  };
  for (const Json& fault : row["faults"]) {
    say(fault["result"], Tone::bad);
    say(fault["explanation"], Tone::verbatim);
  }
  say(fmt::to_string(fmt::join(row["kinds_failed"].get<Words>(), "; ")), Tone::plain,
      "It failed on");
  for (const Sentence& remark : remarks_on(row)) part.add(remark);
  return part;
}

std::string curve_label(const Json& row) {
  const bool is_wrong = row["growth"]["N"].value("of_a_wrong_program", false);
  return row["name"].get<std::string>() + (is_wrong ? " (wrong)" : "");
}

/// One for each variable and shape of list.
std::vector<Chart> curve_charts(const std::vector<Json>& rows) {
  std::vector<Chart> charts;
  const auto add = [&](const Json& row, const std::string& variable, const Json& curve) {
    if (curve["samples"].size() < 2) return;
    const std::string shape = curve["shape"];
    // Each submission's curve in L is on its own number of words, so only the slopes compare.
    const bool is_relative = variable == "L";
    const double unit = is_relative ? curve["samples"][0][1].get<double>() : 1;
    const Chart blank{.title = "Time against " + variable,
                      .workload = shape + shape_note(": ", shape),
                      .x = variable_axis(variable),
                      .y = is_relative ? Axis{"÷ its time on the shortest words", show_factor}
                                       : Axis{.show = show_time},
                      .follows_picks = true};
    auto chart = std::ranges::find_if(charts, [&](const Chart& one) {
      return one.title == blank.title && one.workload == blank.workload;
    });
    if (chart == charts.end()) chart = charts.insert(chart, blank);
    for (const Json& sample : curve["samples"])
      chart->marks.push_back({curve_label(row), sample[0], sample[1].get<double>() / unit});
  };
  for (const Json& row : rows) {
    add(row, "N", row["growth"]["N"]);
    for (const Json& curve : row["gentler_curves"]) add(row, "N", curve);
    add(row, "L", row["growth"]["L"]);
  }
  return charts;
}

}  // namespace

Document class_document(const Json& grades) {
  std::vector<Json> rows = grades["solvers"];
  std::map<std::string, int> uses;
  for (const Json& row : rows) ++uses[label_of(row)];
  for (Json& row : rows) {
    if (uses[label_of(row)] == 1) row["name"] = label_of(row);
  }
  Document document{.title = "Ladder: grades"};
  std::ranges::stable_sort(rows, std::greater{}, slowness);
  Part curves;
  curves.add(
      Sentence{"Both axes are logarithmic, so a quadratic line is twice as steep as a linear "
               "one. The slowest are shown until you pick others.",
               Tone::soft});
  for (const Chart& chart : curve_charts(rows)) curves.add(chart);
  for (const Json& row : rows) {
    if (row["growth"]["N"]["samples"].size() > 1 || row["growth"]["L"]["samples"].size() > 1)
      document.subjects.push_back({curve_label(row)});
  }

  std::ranges::stable_sort(rows, {}, [](const Json& row) { return number_or(row["score"], -1); });
  Part marks;
  const auto right =
      std::ranges::count_if(rows, [](const Json& row) { return row["status"] == "ok"; });
  marks.add(Sentence{fmt::format("Right: {} of {}.", right, show_count(rows.size(), "submission")),
                     Tone::lead});
  for (const Json& caveat : grades["caveats"]) marks.add(Sentence{caveat, Tone::caveat});
  for (const Json& file : grades["left_out"]) marks.add(Sentence{file, Tone::caveat, "Left out"});
  Table table{{{"submission", "result", "score", "in N", "in L", "time ÷ level-count", "time",
                "peak memory"}},
              2};
  Parts details;
  for (const Json& row : rows) {
    table.rows.push_back(marks_row(row));
    details.push_back(submission_part(row));
  }
  marks.add(table);
  marks.add(Sentence{grades["method"], Tone::soft});
  document.sections.push_back({"grades", "", "", {marks}});
  if (curves.blocks.size() > 1)
    document.sections.push_back({"curves", "How the time grows", "", {curves}});
  document.sections.push_back({"details", "Each submission", "", details});
  return document;
}

}  // namespace ladder
