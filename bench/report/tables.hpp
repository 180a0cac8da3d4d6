// The rows of a report's tables, which the terminal, the page and Markdown each lay out.
#pragma once

#include "bench/analysis/growth.hpp"
#include "bench/report/layout.hpp"

namespace ladder {

/// Such as "4,667 words of 5 letters, mean degree 4.60, mean ladder 9.50".
std::string describe(const WorkloadFacts& facts);

/// A row for every solver, under a row that names its group. One with no time has the cause.
std::vector<Row> workload_rows(const WorkloadSummary& workload, const Header& header);

/// Empty if no solver has a fit of that quantity.
std::vector<Row> growth_rows(const std::vector<GrowthFit>& fits, std::string_view quantity);

std::string_view group_name(Group group);

}  // namespace ladder
