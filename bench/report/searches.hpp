// What `explain` found, for people and for programs.
#pragma once

#include "algorithms/facts/trace.hpp"
#include "bench/report/json.hpp"

namespace ladder {

/// Each search step by step, then the verdict, then the searches side by side.
std::string searches_text(const std::vector<Trace>& traces, const std::string& verdict);

/// The fields `solvers`, `table` and `contrast`.
Json searches_json(const std::vector<Trace>& traces);

/// The words with arrows between them, and each changed letter in bold colour if asked.
std::string ladder_text(const std::vector<std::string>& ladder, bool colour = false);

}  // namespace ladder
