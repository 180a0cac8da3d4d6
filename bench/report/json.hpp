// A run's --json document. Its fields, like those of every command's, are a released format: add,
// and never rename.
#pragma once

#include "bench/analysis/json_parts.hpp"
#include "bench/analysis/summary.hpp"

namespace ladder {

struct Document;

Json report_json(const Summary& summary, const Document& report);

/// Bytes that are not UTF-8, which a solver may print, become U+FFFD.
std::string json_text(const Json& document, int indent = 2);

}  // namespace ladder
