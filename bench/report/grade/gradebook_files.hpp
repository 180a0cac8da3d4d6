// Marks in the forms that other programs take in.
#pragma once

#include "bench/grading/grade_row.hpp"
#include "bench/report/json.hpp"

namespace ladder {

/// A row a submission, in order of name.
std::string gradebook_csv(std::vector<GradeRow> rows);

// These take the rows of that system's students. One with no score is left out, since an empty cell
// could wipe a mark that was given by hand.

/// For the import of Canvas's gradebook.
std::string canvas_csv(const std::vector<GradeRow>& rows);
/// For Moodle's "Upload grading worksheet".
std::string moodle_csv(const std::vector<GradeRow>& rows);

/// Gradescope's results.json. An unjudged submission has no score there either.
Json gradescope_json(const Assessment& assessment, const std::string& feedback);

}  // namespace ladder
