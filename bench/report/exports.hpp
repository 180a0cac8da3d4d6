#pragma once

#include "bench/report/json.hpp"

namespace ladder {

/// From an array of objects that all have the same keys.
std::string csv_text(const Json& rows);

/// One row a cell, from the report's JSON.
std::string cells_csv(const Json& report);

/// One run a round and their aggregates, as Google Benchmark's own tools read them. Some other
/// tools need one row a name.
Json google_benchmark_json(const Summary& summary, bool means_alone = false);

std::string explain_page(const Json& explanation);

}  // namespace ladder
