// The untimed pass over a cell. These throw SolverFailure.
#pragma once

#include "bench/measure/host.hpp"
#include "bench/measure/open_cell.hpp"
#include "bench/measure/timed_session.hpp"

namespace ladder {

/// A solution need only take its judge's kind of word. One that fails the simplest ladder of the
/// workload's kind is `skipped`.
void require_kind_of_word(const OpenCell& open, const Settings& settings);

/// Holds a prepare and the hardest queries to the time limit, and notes roughly what they cost.
/// Returns the tally of the queries alone.
Tally try_first_queries(OpenCell& open, TimedSession& session, const Settings& settings,
                        const Host& host);

/// After that, in the same session: notes roughly what a later query costs, from that tally on.
void try_later_queries(OpenCell& open, TimedSession& session, Tally asking,
                       const Settings& settings, const Host& host);

/// How the figures of such a solver differ from the usual.
Method::Ways ways_of(SolverType type);

}  // namespace ladder
