// Solvers that must fail, each one slip away from right. They prove the cases of `check`, and a set
// of tests is added to until it catches them.
#pragma once

#include <span>

#include "datasets/cases.hpp"

namespace ladder {

using JudgeFunction = int (*)(const std::string& begin, const std::string& end, const Words& words);

struct Slipped {
  std::string_view name;  ///< Completes "a solver that".
  JudgeFunction length = nullptr;
  Rules rules = Rules::listed;
  std::size_t most_words = SIZE_MAX;  ///< On more, it would take too long to try.

  /// Whether it answers wrongly. False where it cannot be tried.
  [[nodiscard]] bool is_caught_by(const Case& example) const;
};

std::span<const Slipped> slipped_solvers();

/// The search that most of them are one slip away from.
int search_with_no_slip(const std::string& begin, const std::string& end, const Words& words);

}  // namespace ladder
