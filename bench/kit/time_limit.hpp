// A time limit that parts the quick solutions from the slow ones.
#pragma once

#include "bench/kit/trials.hpp"

namespace ladder {

struct SuggestedLimit {
  double seconds = 0;
  double slowest_kept = 0;  ///< The longest time of those that keep it.
  Words too_slow;           ///< Those that are never wrong, and do not keep it.
};

/// Nothing unless a solution passes every test.
std::optional<SuggestedLimit> suggest_limit(std::span<const TriedSolution> solutions);

}  // namespace ladder
