// Who wins on one workload, in words.
#pragma once

#include <vector>

#include "bench/analysis/summary.hpp"
#include "bench/report/document.hpp"

namespace ladder {

/// What to use for one query and for millions, and then a line for each of the reader's solvers.
std::vector<Sentence> advice(const WorkloadSummary& workload, const Header& header);

/// What each solver of ours that the advice names does.
std::vector<Sentence> ideas_of_winners(const WorkloadSummary& workload, const Header& header);

/// A dot for each solver that may win, from the fastest.
Chart one_shot_chart(const WorkloadSummary& workload);

/// Who wins among the reader's solvers, the textbook's and the tuned ones.
std::vector<Sentence> group_winners(const WorkloadSummary& workload, const Header& header);

}  // namespace ladder
