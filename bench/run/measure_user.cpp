// Users' solvers. Each query is a whole solve, which their own process times around the one call.

#include "bench/run/calibration.hpp"
#include "bench/run/measure.hpp"
#include "bench/system/one_core.hpp"

namespace ladder {
namespace {

/// The reply's outcome is `ok` only if it is right and has a time.
Reply ask_timed(UserSolver& solver, const Workload& workload, const Query& query, double seconds) {
  Reply reply = solver.ask(workload.words, query, seconds);
  if (!reply.outcome.ok()) return reply;
  if (reply.length != query.length) {
    reply.outcome = wrong_answer(query, reply.length);
  } else if (!reply.nanoseconds) {
    reply.outcome = {Status::crash,
                     "its answers carry no time, and bench needs LENGTH NANOSECONDS"};
  }
  return reply;
}

}  // namespace

Verdict verify(UserSolver& solver, const Workload& workload, const Settings& settings) {
  if (!solver.built().ok())
    return {.outcome = {Status::crash, "it does not build or load: " + solver.built().detail}};
  Verdict verdict;
  // The first answer is not on the clock, since it waits for the process to start.
  std::optional<Stopwatch> stopwatch;
  while (verdict.outcome.ok() &&
         !(stopwatch && is_enough(verdict.queries, stopwatch->seconds(), workload, settings))) {
    verdict.outcome =
        ask_timed(solver, workload, workload.queries[verdict.queries++], settings.time_limit)
            .outcome;
    if (!stopwatch) stopwatch.emplace();
  }
  solver.stop();
  return verdict;
}

Round time_round(UserSolver& solver, const Workload& workload, const Settings& settings,
                 const Verdict& verdict) {
  const double patience = 5 * settings.time_limit;
  Round round{.outcome = solver.start()};
  // A JIT compiler is warmed up on queries that are not timed, so no answer can be remembered.
  const std::size_t spare = workload.queries.size() - verdict.queries;
  for (std::size_t extra = 0;
       extra < std::min(spare, (verdict.queries + 1) / 2) && round.outcome.ok(); ++extra) {
    round.outcome =
        ask_timed(solver, workload, workload.queries[verdict.queries + extra], patience).outcome;
  }
  const OneCore one_core(solver.process_id());
  // The kernel runs between the queries, and each pair of runs counts for as long as its query
  // took.
  double total = 0;
  double kernels = 0;
  double before = calibration_ns();
  for (std::size_t done = 1; done <= verdict.queries && round.outcome.ok(); ++done) {
    const Reply reply = ask_timed(solver, workload, workload.queries[done - 1], patience);
    const double time = std::max(1.0, reply.nanoseconds.value_or(0));
    const double after = calibration_ns();
    round.outcome = reply.outcome;
    total += time;
    kernels += 2 * time / (std::exchange(before, after) + after);
    round.query_ns = total / static_cast<double>(done);
    round.calibration_ns = total / kernels;
    if (is_even_prefix(done)) round.prefix_ns.push_back(round.query_ns);
  }
  solver.stop();
  return round.outcome.ok() ? round : Round{.outcome = round.outcome};
}

}  // namespace ladder
