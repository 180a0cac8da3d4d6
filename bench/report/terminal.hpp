// Each command's output for people.
#pragma once

#include "bench/analysis/summary.hpp"
#include "bench/check/grade.hpp"
#include "bench/report/junit.hpp"

namespace ladder {

/// It ends with the lead workload's table and story.
std::string report_text(const Summary& summary, bool all_tables);

/// A row for each solver, and then the explanation of each that has one.
std::string check_text(const std::vector<Grade>& grades);

/// Why a solver failed, and any notes. Empty if there is nothing to say.
std::string grade_explanation(const Grade& grade);

std::vector<TestCase> check_tests(const std::vector<Grade>& grades);

}  // namespace ladder
