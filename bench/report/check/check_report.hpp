// What `check` found, for people and for programs.
#pragma once

#include "bench/check/check_result.hpp"
#include "bench/report/document.hpp"
#include "bench/report/json.hpp"
#include "bench/report/junit.hpp"

namespace ladder {

struct CheckReport {
  Words coverage;  ///< What the cases cover, a line for each set of them.
  Words left_out;  ///< Files that are nobody's solution.
  std::vector<CheckResult> checks;
};

Document check_document(const CheckReport& report);
Json check_json(const CheckReport& report);
std::vector<TestCase> check_tests(const CheckReport& report);

// The other commands check solvers too, and show that in the same way.

/// A row for each solver, and then the explanation of each that has one.
Section checks_section(const std::vector<CheckResult>& checks);

/// Why a solver failed, and any notes. It has no blocks if there is nothing to say.
Part explanation_of(const CheckResult& result, std::string title = {});
std::string explanation_text(const CheckResult& result);

Json check_json(const CheckResult& result);

/// Such as "right" or "too slow".
std::string_view result_word(Status status);

}  // namespace ladder
