#include "bench/measure/counts.hpp"

#include <fmt/format.h>

#include "bench/measure/instructions.hpp"
#include "bench/measure/own_counters.hpp"
#include "bench/measure/schedule.hpp"
#include "bench/measure/timed_session.hpp"
#include "bench/sessions/callgrind.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

void meter(OpenCell& open, const Settings& settings, Counting counting) {
  constexpr double meters_slowness = 10;  // At the most.
  const double call_seconds = meters_slowness * open.so_far[Phase::first_query].cost() / 1e9;
  const auto seconds_for = [&](const std::vector<std::size_t>& queries) {
    return settings.patience() + (static_cast<double>(queries.size()) * call_seconds);
  };
  const Workload& workload = *open.workload;
  Cell& cell = open.cell;
  TimedSession session(*open.solver, settings.conditions(Purpose::meter));
  session.load(workload, 0);
  const std::vector<std::size_t> hard = hard_queries(workload, settings);
  Metered metered = session.meter(hard, seconds_for(hard));
  cell.counts = std::move(metered.counts);
  cell.method.noise_bytes = metered.noise_bytes;
  cell.method.noise_percent = metered.noise_percent;
  std::erase_if(cell.counts, [](const auto& count) { return !measure_named(count.first); });
  if (!cell.has_apart(measure::held_memory)) cell.counts.erase(measure::held_memory.name);
  if (open.traits.is_ours && counting == Counting::with_work) {
    const std::vector<std::size_t> sample = from_each_band(workload, settings.counted_queries, 0.5);
    cell.counts.merge(session.count(sample, seconds_for(sample)));
    cell.counted_queries = sample.size();
  }
}

void count_or_say_why(OpenCell& open, const std::string& what, const std::function<void()>& count) {
  try {
    count();
  } catch (const SolverFailure& failure) {
    if (failure.outcome.status == Status::unjudged) throw;
    open.cell.uncounted[what] = open.solver->readable(failure.outcome.detail);
  }
}

}  // namespace

void take_counts(OpenCell& open, const Settings& settings, Counting counting) {
  try {
    meter(open, settings, counting);
  } catch (const SolverFailure& failure) {
    // A solver is not blamed for what the meters do to it. Its counts are then not known.
    if (failure.outcome.status == Status::unjudged) throw;
  }
  const double peak_mib = open.cell.count(measure::peak_memory).value_or(0) / mebibyte;
  if (peak_mib > static_cast<double>(settings.memory_limit_mib)) {
    throw SolverFailure({Status::memory, fmt::format("it used {:.1f} MiB; the limit is {} MiB",
                                                     peak_mib, settings.memory_limit_mib)});
  }
  if (open.traits.has_counters && counting == Counting::with_work)
    count_or_say_why(open, "own counters", [&] { count_own_work(open, settings); });
  if (settings.instructions)
    count_or_say_why(open, "instructions", [&] { count_instructions(open, settings); });
}

void require_countable(const Contestants& solvers) {
  for (const auto& solver : solvers) {
    if (const std::string& why = solver->particulars.why_uncountable; !why.empty())
      throw InputError("cannot count the instructions of {}: {}", solver->info.name, why);
  }
  if (const auto missing = missing_tool({valgrind}))
    throw InputError("cannot count instructions: {}", *missing);
}

}  // namespace ladder
