#pragma once

#include "datasets/cases.hpp"

namespace ladder {

/// A user's solver gets its cases in so many processes, whatever the machine, so that no verdict
/// depends on the number of cores.
inline constexpr std::size_t lane_count = 2;

/// The cases to make. The defaults are the judge's limits.
struct StreamShape {
  std::size_t max_length = 10;
  std::size_t max_words = 5000;
  std::size_t alphabet = 26;
  std::uint64_t seed = 1;
  bool mixed_lengths = false;
};

/// The same as the user asked for it. A size that was not given is left to the task.
struct AskedShape {
  std::optional<std::size_t> max_length;
  std::optional<std::size_t> max_words;
  std::size_t alphabet = StreamShape{}.alphabet;
  std::uint64_t seed = StreamShape{}.seed;
};

/// Seeded cases aimed at each known kind of fault, smallest first. The ends always differ and the
/// list is never empty, as on the judge.
Cases fault_finding_cases(const StreamShape& shape, RuleSet rules);

/// Small cases that have a ladder under `free` rules only.
Cases rule_probes();

}  // namespace ladder
