// A submission's row: what is kept of its assessment, in the words of the release that made it.
// A class's table and files are made from rows, which may be of earlier runs.
#pragma once

#include "bench/analysis/json_parts.hpp"
#include "bench/grading/assessor.hpp"

namespace ladder {

struct CurveRow {
  Order order = Order::unknown;
  std::optional<Estimate> exponent;
  std::string why_not;  ///< Why it has no class.
  std::string sentence;
  std::string shape;
  bool is_of_a_wrong_program = false;
  std::vector<Sample> samples;  ///< The median at each size.
};

struct CurveRows {
  CurveRow in_words;
  CurveRow in_length;
};

struct FaultRow {
  std::string result;
  std::string explanation;
  Json as_checked;  ///< Its row in `check`. This is only handed on.
};

struct GradeRow {
  std::string name;
  std::string student;  ///< These three are only for a member of a class.
  std::string id;
  std::optional<bool> is_late;

  Status status = Status::unjudged;
  std::string result;  ///< The status, in a reader's words.
  std::optional<double> score;
  std::string task;
  std::string problem;
  std::string rules;
  std::size_t cases = 0;
  std::size_t kinds_tried = 0;
  std::size_t kinds_passed = 0;
  Words kinds_failed;
  std::vector<FaultRow> faults;
  Words notes;

  std::optional<Pace> pace;
  CurveRows growth;
  std::vector<CurveRow> gentler;   ///< In N, on the other shapes of list.
  std::optional<CurveRows> space;  ///< A stored row may lack this, and the next two.
  std::string bounds;
  std::string blame;

  [[nodiscard]] const std::string& label() const { return student.empty() ? name : student; }
  [[nodiscard]] std::optional<Estimate> ratio() const { return pace ? pace->ratio : std::nullopt; }
};

// The record of marks and `grade --json` have rows in one form.

Json curve_json(const CurveRow& curve);
Json row_json(const GradeRow& row);

/// The row must have passed `fault_in_line`.
GradeRow row_in(const Json& stored);

}  // namespace ladder
