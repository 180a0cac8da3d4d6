#pragma once

#include "bench/report/json.hpp"

namespace ladder {

/// From an array of objects that all have the same keys.
std::string csv_text(const Json& rows);

/// One row a cell, from the report's JSON.
std::string cells_csv(const Json& report);

/// One run a round, as Google Benchmark's own tools read it.
Json google_benchmark_json(const Summary& summary);

std::string report_page(const Json& report);
std::string grades_page(const Json& grades);
std::string explain_page(const Json& explanation);

}  // namespace ladder
