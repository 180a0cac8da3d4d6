// What a solver may be asked for. A problem knows how its answers are written, and judges them.
#pragma once

#include <span>

#include "datasets/queries.hpp"

namespace ladder {

struct Problem {
  std::string_view name;
  /// What is wrong with an answer, or nothing if it is right. An answer is JSON with no spaces, but
  /// it comes from a solver, so it may be anything.
  std::optional<std::string> (*fault)(std::string_view answer, const Words& words,
                                      const Query& query) = nullptr;
};

/// Generated from the list in CMakeLists.txt. The first is the length, which ours all solve.
std::span<const Problem> problems();

}  // namespace ladder
