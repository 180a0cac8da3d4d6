#pragma once

#include "bench/report/json.hpp"

namespace ladder {

/// One row a cell, from the report's JSON.
std::string cells_csv(const Json& report);

/// One run a round, as Google Benchmark's own tools read it.
Json google_benchmark_json(const Summary& summary);

std::string report_page(const Json& report);
std::string explain_page(const Json& explanation);

}  // namespace ladder
