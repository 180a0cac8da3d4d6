// What `check` found, for people.
#pragma once

#include "bench/check/check_result.hpp"
#include "bench/report/junit.hpp"

namespace ladder {

/// A row for each solver, and then the explanation of each that has one.
std::string check_text(const std::vector<CheckResult>& checks);

/// Why a solver failed, and any notes. Empty if there is nothing to say.
std::string check_explanation(const CheckResult& result);

std::vector<TestCase> check_tests(const std::vector<CheckResult>& checks);

}  // namespace ladder
