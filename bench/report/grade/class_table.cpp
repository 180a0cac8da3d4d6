#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "bench/report/grade/grade_report.hpp"
#include "bench/report/sentences.hpp"

namespace ladder {
namespace {

std::string class_method(const std::vector<GradeRow>& rows) {
  Words sentences;
  bool has_a_star = false;
  bool has_bounds = false;
  for (const GradeRow& row : rows) {
    if (row.pace) sentences.push_back(pace_method(*row.pace));
    for (const CurveRow* curve : {&row.growth.in_words, &row.growth.in_length})
      has_a_star = has_a_star || class_word(row, *curve).ends_with('*');
    has_bounds = has_bounds || !row.bounds.empty();
  }
  drop_duplicates(sentences);
  sentences.emplace_back("N is the number of words, and L their length.");
  if (has_a_star) {
    sentences.emplace_back(
        "A class with a * is that of a wrong program, whose answers were not checked while it was "
        "timed.");
  }
  if (has_bounds) sentences.emplace_back(bounds_caveat);
  return fmt::to_string(fmt::join(sentences, " "));
}

Words class_caveats(const std::vector<GradeRow>& rows) {
  double lost_share = 0;
  Words give_ladders;
  for (const GradeRow& row : rows) {
    if (!row.pace) continue;
    lost_share = std::max(lost_share, row.pace->lost_share);
    if (holds_ladders(row.problem)) give_ladders.push_back(row.name);
  }
  Words sentences;
  if (!give_ladders.empty()) sentences.push_back(ladders_sentence(give_ladders));
  if (const auto busy = busy_sentence(lost_share)) sentences.push_back(*busy);
  return sentences;
}

}  // namespace

std::string class_word(const GradeRow& row, const CurveRow& curve) {
  if (curve.order == Order::unknown) return row.status == Status::ok ? "cannot tell" : "";
  return fmt::format("{}{}", to_string(curve.order), curve.is_of_a_wrong_program ? "*" : "");
}

ClassTable class_table(std::vector<GradeRow> rows, Words left_out) {
  std::ranges::stable_sort(rows, {}, [](const GradeRow& row) {
    constexpr Estimate last{INFINITY};
    return std::tuple(row.status != Status::ok, row.ratio().value_or(last).value,
                      (row.pace ? row.pace->time : last).value);
  });
  ClassTable table{.rows = std::move(rows), .left_out = std::move(left_out)};
  table.method = class_method(table.rows);
  table.caveats = class_caveats(table.rows);
  return table;
}

Json class_json(const ClassTable& table) {
  return {{"method", table.method},
          {"caveats", table.caveats},
          {"left_out", table.left_out},
          {"solvers", array_of(table.rows, row_json)}};
}

}  // namespace ladder
