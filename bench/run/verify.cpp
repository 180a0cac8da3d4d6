#include <algorithm>
#include <numeric>

#include "bench/run/measure.hpp"
#include "bench/run/player.hpp"

namespace ladder {
namespace {

/// The queries that are counted go one at a time, under the time limit. Then come larger and larger
/// batches, until their cost is known well enough to plan the first round.
void try_out(Contestant& solver, const Workload& workload, const Settings& settings,
             const Host& host, Verification& found) {
  Player player(solver, workload, settings.conditions());
  double start = host.now_ns();
  player.prepare(0, settings.time_limit);
  found.prepare_cost_ns = host.now_ns() - start;

  const double enough_ns = std::min(settings.seconds / 4, 0.02) * 1e9;
  double spent_ns = 0;
  while (found.queries < workload.queries.size() &&
         (found.queries < settings.counted_queries || spent_ns < enough_ns)) {
    const bool counted = found.queries < settings.counted_queries;
    std::vector<std::size_t> places(
        counted ? 1 : std::min(found.queries + 1, workload.queries.size() - found.queries));
    std::iota(places.begin(), places.end(), found.queries);
    start = host.now_ns();
    player.ask(places, 1 + found.queries, counted ? settings.time_limit : settings.patience());
    spent_ns += host.now_ns() - start;
    found.queries += places.size();
  }
  found.query_cost_ns = spent_ns / static_cast<double>(found.queries);
}

/// In a process of its own, so that nothing from the earlier calls is counted or reused.
void meter(Contestant& solver, const Workload& workload, const Settings& settings,
           Verification& found) {
  const std::size_t count = std::min(settings.counted_queries, workload.queries.size());
  const double expected_ns =
      found.prepare_cost_ns + (found.query_cost_ns * static_cast<double>(count));
  const auto session = solver.start(settings.conditions());
  session->load(workload.words);
  try {
    Footprint used = session->meter(std::span(workload.queries).first(count),
                                    settings.patience() + (10 * expected_ns / 1e9));
    if (!found.one_shot) found.bytes = used.bytes;
    found.peak_bytes = used.peak_bytes;
    found.work = std::move(used.work);
    found.counted_queries = found.work.empty() ? 0 : count;
  } catch (const SolverFailure& failure) {
    // A user's solver is not blamed for what the meters cost it. Its memory is then not known.
    const Status status = failure.outcome.status;
    if (solver.info.built_in || (status != Status::timeout && status != Status::memory)) throw;
  }
}

}  // namespace

Verification verify(Contestant& solver, const Workload& workload, const Settings& settings,
                    const Host& host) {
  Verification found;
  try {
    const Traits traits = solver.build(settings.conditions());
    found = {.one_shot = traits.one_shot,
             .self_reported = traits.self_reported,
             .resident_bytes = traits.resident_bytes,
             .warm_up_seconds = traits.warm_up_seconds};
    try_out(solver, workload, settings, host, found);
    meter(solver, workload, settings, found);
    return found;
  } catch (const SolverFailure& failure) {
    Outcome outcome = failure.outcome;
    if (outcome.status == Status::build)
      outcome = {Status::crash, "it does not build or load: " + outcome.detail};
    return {.outcome = outcome, .one_shot = found.one_shot};
  }
}

}  // namespace ladder
