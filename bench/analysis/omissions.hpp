// Which series a study cannot use. That is known from the plan, and so can be said before a run.
#pragma once

#include "bench/analysis/summary.hpp"
#include "bench/results/suite.hpp"

namespace ladder {

struct Omission {
  std::string series;
  std::string study;
  std::string reason;

  [[nodiscard]] std::string sentence() const;
};

std::vector<Omission> omissions_of(const Suite& suite);

/// The same for a run that was made, and what only that shows.
std::vector<Omission> omissions_of(const Summary& summary);

}  // namespace ladder
