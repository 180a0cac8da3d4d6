// Wording that several reports share.
#pragma once

#include "bench/analysis/causes.hpp"
#include "bench/analysis/summary.hpp"

namespace ladder {

std::string_view group_name(Group group);

/// By a solver's name. A user's has none of its own.
Role role_of(std::string_view solver);

/// Such as "4,667 words of 5 letters".
std::string size_text(const WorkloadFacts& facts);

/// Its name and its size.
std::string workload_text(const WorkloadSummary& workload);

/// Its name, and what its workloads have in common.
std::string series_text(const SeriesSummary& series);

std::string show_mean_answer(double words);

/// Such as "out of time".
std::string_view failure_word(Status status);

/// Why a cell has no time, in one line: "out of memory in prepare: would need about 3 GiB".
std::string failure_text(const Cell& cell, std::size_t most_letters = 160);

/// Such as "more work: 3.20× the instructions".
std::string cause_text(const Cause& cause);

/// Such as "times".
std::string_view figures_word(Unit unit);

/// Warns that these solvers do more than the others.
std::string ladders_sentence(const std::vector<std::string>& solvers);

/// Nothing unless other processes took a large share of the turns.
std::optional<std::string> busy_sentence(double lost_share);

}  // namespace ladder
