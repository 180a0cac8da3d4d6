// Our side of what our adapters speak, which is like the solver protocol (docs/formats.md).
// An adapter holds the list and what was prepared from it, since those must be in its memory. Each
// request has it do one thing, and read its language's clock or heap. It follows no rule about
// their order: what is prepared, and when that is dropped, is known only here.
//
//   words WORD ...     Keeps the list: "ok".
//   answer ENDS ...    Calls the judge's function, or asks what was prepared, for each two ends:
//                      "ANSWER ... query_ns=TIME".
//   prepare ENDS ...   Makes a prepared solver, and answers any queries with nothing in between:
//                      "ANSWER ... prepare_ns=TIME query_ns=TIME".
//   drop               Destroys that: "ok prepare_ns=TIME", or "ok" if a collector does it later.
//   meter ENDS ...     Does all the work for these queries: "bytes=COUNT peak_bytes=COUNT".
//   counters           [["NAME", "TOTAL"], ...], from the solver's own `counters()`.
//   holder             "set" if the solver has been taking its words as one.
//
// It greets with "ladder-adapter 1". Any reply may be "cannot timeout WHY" or "cannot memory WHY".
// The worker's requests differ a little, and are in worker/serve.cpp.
//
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
