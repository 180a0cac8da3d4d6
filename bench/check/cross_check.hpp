#pragma once

#include "bench/check/stream.hpp"

namespace ladder {

struct CrossCheck {
  Cases cases;
  std::vector<std::string> coverage;  ///< A line for each part, in order.
};

/// What our own solvers must get right: far more than a judge asks, under each of the rules given.
CrossCheck cross_check_cases(const StreamShape& shape, const std::vector<Rules>& rules);

}  // namespace ladder
