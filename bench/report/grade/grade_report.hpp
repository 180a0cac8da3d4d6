// What `grade` found, for people and for programs.
#pragma once

#include "bench/grading/assessor.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/json.hpp"

namespace ladder {

/// Why it has no class; empty if it has one.
std::string why_no_order(const Curve& curve);

/// Such as "linear in N (exponent 1.04, 0.96 to 1.12), on barbells of 512 to 16,384 words".
std::string growth_sentence(const Curve& curve);

/// The joint, and a clause that says what such a list is. Empty if that is plain.
std::string shape_note(std::string_view joint, std::string_view shape);

Json curve_json(const Curve& curve);

/// Such as "As measured, its time is O(N·L), and its memory is O(N)." Empty if neither is known.
std::string bounds_sentence(const Assessment& assessment);

/// Why a measured bound is not the one that an interviewer wants.
inline constexpr std::string_view bounds_caveat =
    "A short word is hashed or copied in a few machine steps, so L can measure one power lower "
    "than it is counted. Counted letter by letter, the usual search takes O(N·L²) time and O(N·L) "
    "memory, and that is the answer that an interviewer expects.";

/// What the time and the memory were measured on.
std::string pace_method(std::string_view words, bool has_ratio);

/// It speaks of this submission alone.
std::string feedback_text(const Assessment& assessment);

/// One submission's row. All that follows is made from rows, which may be of earlier runs.
Json assessment_json(const Assessment& assessment);

/// Its student's name, if it has one.
std::string label_of(const Json& row);

/// The right ones first, from the fastest, and then the others as they were.
Json class_json(std::vector<Json> rows, const std::vector<std::string>& left_out);

/// Its class in "N" or "L", with a * for a wrong program's. Empty for a faulty submission that has
/// none.
std::string class_word(const Json& row, const char* variable);

/// Its bounds, its line to blame, each of its curves, and its notes.
std::vector<Sentence> remarks_on(const Json& row);

/// The table, and then a few lines on each submission.
std::string class_text(const Json& grades);

/// For the page: those who need attention come first, under their own names.
Document class_document(const Json& grades);

}  // namespace ladder
