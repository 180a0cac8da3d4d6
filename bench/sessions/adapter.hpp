// Our side of what our adapters speak: the solver protocol (docs/formats.md), with additions.
// An adapter keeps the last `words` and what was prepared from them. Queries come with a request.
// It makes the calls, and reads its language's clock and heap. All else is decided here: which
// requests it gets, and what its replies mean.
//
//   ladder-adapter 1    The greeting. Its number changes with any rule that the worker follows,
//                       since one build may start another's worker.
//   prepare, drop       "ok prepare_ns=TIME". Only a prepared solver gets these. `drop` destroys
//                       what was prepared, and is not sent where a collector does that.
//   answer              Prepares if need be: "ANSWER ... prepare_ns=TIME query_ns=TIME". That is
//                       one request, so that nothing comes between a prepare and its first query.
//   meter               Prepares and answers: "bytes=COUNT peak_bytes=COUNT", for its heap.
//   counters            For a user's solver: [["NAME", "TOTAL"], ...], from its own `counters()`.
//   holder              For a user's solver: "set" if it has been taking its words as one.
//   rules NAME, batch, count    For the worker. `batch` is `answer` in one call, and `count` is
//                       `meter` for work.
//
// A time that is left out is 0. Any reply may be "cannot timeout WHY" or "cannot memory WHY".
// LADDER_PURPOSE in an adapter's environment is `check`, `time`, `meter` or `count`
// (see callgrind.hpp). LADDER_ARGUMENTS and LADDER_SETUP are those of the task, and with
// LADDER_FIXES_CONTAINER the words are given only as its arguments say. LADDER_PREPARED is set if
// the entry point is a prepared solver's class, and not a judge's function.
#pragma once

#include "bench/languages/language.hpp"
#include "bench/sessions/contestant.hpp"

namespace ladder {

/// What an adapter has been joined to.
struct Adapted {
  Heap heap;
  SolverType type;
  Task task;
};

// Both wait for the greeting, and throw SolverFailure.

std::unique_ptr<Session> start_adapter(Program program, const Conditions& conditions,
                                       const Adapted& solver);

std::unique_ptr<Session> start_worker(Program program, const Conditions& conditions);

}  // namespace ladder
