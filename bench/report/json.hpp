// Each command's --json document. Its fields are a released format: add, and never rename.
#pragma once

#include "bench/analysis/json_parts.hpp"
#include "bench/check/check_result.hpp"
#include "bench/gate/comparison.hpp"

namespace ladder {

struct Document;

Json report_json(const Summary& summary, const Document& report);
Json figure_json(const Figure& figure, const Comparison& comparison);

Json comparison_json(const Comparison& comparison, const std::vector<std::string>& warnings,
                     const std::vector<CheckResult>& checks);
Json check_json(const CheckResult& result);

/// Bytes that are not UTF-8, which a solver may print, become U+FFFD.
std::string json_text(const Json& document, int indent = 2);

}  // namespace ladder
