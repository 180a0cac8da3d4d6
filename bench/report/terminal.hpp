// Each command's output for people.
#pragma once

#include "algorithms/facts/trace.hpp"
#include "bench/analysis/summary.hpp"
#include "bench/check/grade.hpp"
#include "bench/report/junit.hpp"

namespace ladder {

std::string report_text(const Summary& summary);

/// A row for each solver, and then the explanation of each that has one.
std::string check_text(const std::vector<Grade>& grades);

/// Why a solver failed, and any notes. Empty if there is nothing to say.
std::string grade_explanation(const Grade& grade);

std::vector<TestCase> check_tests(const std::vector<Grade>& grades);

std::string trace_text(const Trace& trace, const std::string& begin, const std::string& end);

/// The words with arrows between them, and each changed letter in bold colour if asked.
std::string ladder_text(const Words& ladder, bool colour = false);

}  // namespace ladder
