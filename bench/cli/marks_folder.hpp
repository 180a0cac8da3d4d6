// What `grade --out` keeps, and writes from that.

#pragma once

#include "bench/cli/commands.hpp"
#include "bench/grading/assessor.hpp"
#include "bench/grading/gradebook.hpp"

namespace ladder {

/// The marks of these solvers, in order, which are all in the gradebook from then on. One that has
/// no fingerprint is to be graded.
std::vector<Grade> enrol(const Contestants& solvers, const Words& fingerprints, bool again,
                         Gradebook& book);

/// Records the assessment as the mark, and writes its feedback. One that the surroundings left
/// unjudged never replaces an earlier mark.
void record_grade(Grade& mark, const Assessment& assessment, const std::string& fingerprint,
                  const SolverArguments& conditions, Gradebook& book);

/// The page and the CSV files, with every mark in the gradebook.
void write_tables(Gradebook& book, const Words& left_out);

}  // namespace ladder
