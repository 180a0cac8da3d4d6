// What a reader came to learn about one workload, for the terminal, the page and Markdown alike.
#pragma once

#include <string>
#include <vector>

#include "bench/analysis/summary.hpp"

namespace ladder {

struct Answer {
  std::string title;
  std::string text;
};

/// Where the reader's solvers stand, which textbook approach wins, whether the queue variants
/// differ, and what libraries and tuning add. A question that the workload cannot answer is left
/// out.
std::vector<Answer> story(const WorkloadSummary& workload, const Header& header);

/// The answers on the lead workload, and then whether every solver was right.
std::vector<std::string> headline(const Summary& summary);

}  // namespace ladder
