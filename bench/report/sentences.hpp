// What a run found, in words, for the terminal and the page alike.
#pragma once

#include "bench/analysis/summary.hpp"

namespace ladder {

/// Who wins for one query and for many, by how much, and whether every answer agreed.
std::vector<std::string> headline(const Summary& summary);

/// What is missing from the results, or limits how they may be read.
std::vector<std::string> caveats(const Summary& summary);

/// Warns that these solvers do more than the others.
std::string ladders_sentence(const std::vector<std::string>& solvers);

/// Nothing unless other processes took a large share of the turns.
std::optional<std::string> busy_sentence(double lost_share);

}  // namespace ladder
