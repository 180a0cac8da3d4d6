// What `grade` found, for people and for programs.
#pragma once

#include "bench/grading/grade_row.hpp"
#include "bench/report/document.hpp"

namespace ladder {

GradeRow row_of(const Assessment& assessment);

/// It speaks of this submission alone.
Document feedback_document(const Assessment& assessment);

struct ClassTable {
  std::vector<GradeRow> rows;  ///< The right ones first, from the fastest, and then the others.
  std::string method;          ///< What the columns mean.
  Words caveats;
  Words left_out;  ///< Files that are no student's.
};

ClassTable class_table(std::vector<GradeRow> rows, Words left_out);

/// Those who need attention come first, under their own names.
Document class_document(const ClassTable& table);
Json class_json(const ClassTable& table);

/// Its class, with a * for a wrong program's. Empty for a faulty submission that has none.
std::string class_word(const GradeRow& row, const CurveRow& curve);

/// Why a measured bound is not the one that an interviewer wants.
inline constexpr std::string_view bounds_caveat =
    "A short word is hashed or copied in a few machine steps, so L can measure one power lower "
    "than it is counted. Counted letter by letter, the usual search takes O(N·L²) time and O(N·L) "
    "memory, and that is the answer that an interviewer expects.";

/// What the time and the memory were measured on.
std::string pace_method(const Pace& pace);

}  // namespace ladder
