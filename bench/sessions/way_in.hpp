// Which of a file's functions is called, and as what task. Its language decides what can be called,
// and the function's own answers decide the rest.
#pragma once

#include "bench/sessions/contestant.hpp"
#include "bench/submissions/entry_points.hpp"

namespace ladder {

struct WayIn {
  Function function;
  Task task;
  Words notes;        ///< On what was inferred.
  std::string doubt;  ///< See Traits.
  bool fits = false;  ///< It has a task's name, or it found a simple ladder.
};

/// Builds the file round this function, and starts it. Throws SolverFailure.
using Starter = std::function<std::unique_ptr<Session>(const Function&, const Task&)>;

/// By the first of the entry points that fits, or else the first that is named and can be called.
/// `start` was last called for that one. Nothing if none can be called. Throws SolverFailure if the
/// file has an error of its own, or if only a guess of ours can be called, and does not fit.
std::optional<WayIn> find_way_in(std::span<const EntryPoint> entries, const Assignment& assignment,
                                 const Starter& start);

}  // namespace ladder
