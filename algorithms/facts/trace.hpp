// A real solver's search, step by step, as its observer saw it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "algorithms/core/solver_kind.hpp"

namespace ladder {

struct SearchStep {
  Side side = Side::begin;
  std::vector<std::string> expanded;
  std::uint64_t candidates = 0;
  std::vector<std::string> reached;
};

struct Trace {
  std::string solver;
  std::string idea;
  int length = no_ladder;
  std::vector<SearchStep> steps;
  /// Where the search stopped: at the end word or next to it, or where its two sides met.
  std::optional<std::string> meeting;
  /// Whether that was between two searches, one from each end.
  bool sides_met = false;
  Work work;
  std::vector<std::string> ladder;  ///< A shortest one, through the meeting word if there is one.
};

/// `on_expanded` is told the count now and then. The ladder is left for the caller.
Trace trace_search(const SolverKind& solver, const Dictionary& dictionary, const std::string& begin,
                   const std::string& end, Rules rules,
                   const std::function<void(std::uint64_t)>& on_expanded = {});

}  // namespace ladder
