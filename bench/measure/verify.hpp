// The untimed pass over a cell. These throw SolverFailure.
#pragma once

#include "bench/measure/measurer.hpp"
#include "bench/measure/timed_session.hpp"

namespace ladder {

/// A solution need only take its judge's kind of word. One that fails the simplest ladder of the
/// workload's kind is `skipped`.
void require_kind_of_word(const OpenCell& open, const Settings& settings);

/// Holds the solver to the time limit, and finds out roughly what each phase costs.
void try_out(OpenCell& open, TimedSession& session, const MeasurePlan& plan, const Host& host);

/// Memory and work, in a process of its own. It holds the solver to the memory limit.
void take_counts(OpenCell& open, const MeasurePlan& plan);

/// Throws InputError unless the instructions of them all can be counted here.
void require_countable(const Contestants& solvers);

/// How a solver's figures differ from the usual.
Method method_of(SolverType type);

}  // namespace ladder
