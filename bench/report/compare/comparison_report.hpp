#pragma once

#include "bench/check/check_result.hpp"
#include "bench/gate/comparison.hpp"
#include "bench/report/junit.hpp"

namespace ladder {

/// Its verdict in a word that suits it, such as "larger" or "fixed".
std::string verdict_word(const Figure& figure, const Comparison& comparison);

/// Such as "1.20 ms, was 1.00 ms".
std::string figure_detail(const Figure& figure);

std::vector<std::string> comparison_warnings(const Comparison& comparison);

/// Whether the gate passed, and if it could not tell, what would help.
std::string conclusion(const Comparison& comparison);

std::string comparison_text(const Comparison& comparison);
std::string comparison_markdown(const std::string& title, const Comparison& comparison,
                                const std::vector<std::string>& notes,
                                const std::vector<CheckResult>& checks);
std::vector<TestCase> comparison_tests(const Comparison& comparison,
                                       const std::vector<CheckResult>& checks);

}  // namespace ladder
