// Our own solvers. Google Benchmark runs the timing loops and nothing else: its error reports, JSON
// and complexity fits differ between its versions.

#include "bench/run/measure.hpp"

#include <algorithm>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "bench/run/calibration.hpp"
#include "bench/system/heap_meter.hpp"
#include "bench/system/worker.hpp"

namespace ladder {
namespace {

/// Only verification holds a cell to the time limit. Later passes get room for noise and counting.
constexpr double leeway = 5;

struct Mistake {
  bool made = false;
  std::size_t query = 0;
  int got = 0;

  [[nodiscard]] Outcome over(const Outcome& outcome, const Workload& workload) const {
    return made ? wrong_answer(workload.queries[query], got) : outcome;
  }
};

/// False if the answer is wrong.
bool ask(Solver& solver, const Queries& queries, std::size_t index, Mistake& mistake) {
  const Query& query = queries[index];
  const int got = solver.length(query.begin, query.end, query.rules);
  if (got != query.length) [[unlikely]]
    mistake = {true, index, got};
  return got == query.length;
}

std::unique_ptr<Solver> prepare_for(const SolverKind& solver, const Workload& workload,
                                    const Settings& settings, Observer* observer = nullptr) {
  return solver.prepare(workload.dictionary, {settings.limits().memory_bytes, settings.threads},
                        observer);
}

struct Verification {
  Mistake mistake;
  std::size_t queries = 0;
  double seconds = 0;
  std::uint64_t bytes = 0;
  std::uint64_t peak_bytes = 0;
  Observer prepare;
  Work query;
};

void check_answers(const SolverKind& kind, const Workload& workload, const Settings& settings,
                   Verification& found) {
  std::optional<HeapMeter> meter(std::in_place, settings.limits().memory_bytes);
  const auto solver = prepare_for(kind, workload, settings);
  found.bytes = HeapMeter::bytes();
  for (bool enough = false; !enough;
       enough = is_enough(++found.queries, found.seconds, workload, settings)) {
    if (found.queries == settings.counted_queries) meter.reset();
    allow_seconds(settings.time_limit);
    const Stopwatch stopwatch;
    if (!ask(*solver, workload.queries, found.queries, found.mistake)) return;
    found.seconds += stopwatch.seconds();
  }
  found.peak_bytes = HeapMeter::peak_bytes();
  allow_seconds(leeway * settings.time_limit);
}

void count_work(const SolverKind& kind, const Workload& workload, const Settings& settings,
                Verification& found) {
  Observer observer;
  const auto solver = prepare_for(kind, workload, settings, &observer);
  found.prepare = std::exchange(observer, {});
  for (std::size_t index = 0; index < std::min(settings.counted_queries, found.queries); ++index) {
    allow_seconds(leeway * settings.time_limit);
    if (!ask(*solver, workload.queries, index, found.mistake)) return;
  }
  found.query = observer.work;
}

void add_counts(WorkCounts& counts, const std::string& phase, const Work& work) {
  counts[phase + "_expanded"] = work.expanded;
  counts[phase + "_candidates"] = work.candidates;
  counts[phase + "_lookups"] = work.lookups;
  counts[phase + "_hashed"] = work.hashed;
  counts[phase + "_compared"] = work.compared;
  counts[phase + "_copied"] = work.copied;
  counts[phase + "_letters"] = work.hashed + work.compared + work.copied;
}

/// Runs the registered benchmark and returns its time for one iteration.
double run_registered() {
  struct Collector : benchmark::BenchmarkReporter {
    double nanoseconds = 0;
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
      nanoseconds =
          runs.front().real_accumulated_time * 1e9 / static_cast<double>(runs.front().iterations);
    }
  } collector;
  benchmark::RunSpecifiedBenchmarks(&collector, ".");
  benchmark::ClearRegisteredBenchmarks();
  return collector.nanoseconds;
}

struct Timing {
  Mistake mistake;
  double prepare_ns = 0;
  double query_ns = 0;
  double calibration_ns = 0;
  std::array<double, 32> prefix_ns{};
  std::size_t prefixes = 0;
};

void time_cell(const SolverKind& kind, const Workload& workload, const Settings& settings,
               const Verdict& verdict, Timing& timing) {
  const double patience = leeway * (settings.time_limit + settings.seconds);
  const double calibration_before = calibration_ns();

  // The clock is read by hand, so that destroying the last solver is not counted.
  std::unique_ptr<Solver> solver;
  const auto prepares = [&](benchmark::State& state) {
    allow_seconds(patience);
    for ([[maybe_unused]] const auto iteration : state) {
      solver.reset();
      const Stopwatch stopwatch;
      solver = prepare_for(kind, workload, settings);
      state.SetIterationTime(stopwatch.seconds());
    }
  };
  benchmark::RegisterBenchmark("prepare", prepares)
      ->UseManualTime()
      ->MinTime(settings.seconds / 3)
      ->Repetitions(1);
  timing.prepare_ns = run_registered();
  const double calibration_between = calibration_ns();

  // A fixed number of iterations enters this once, so the last solver has seen none of the queries.
  const auto queries = [&](benchmark::State& state) {
    allow_seconds(patience * static_cast<double>(verdict.queries));
    Solver& prepared = *solver;
    std::size_t checkpoint = 1;
    std::size_t done = 0;
    const Stopwatch stopwatch;
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(verdict.queries))) {
      for (std::size_t index = 0; index < verdict.queries; ++index) {
        ask(prepared, workload.queries, index, timing.mistake);
        if (done + index + 1 != checkpoint || done > 0) [[likely]]
          continue;
        timing.prefix_ns[timing.prefixes++] =
            stopwatch.nanoseconds() / static_cast<double>(checkpoint);
        checkpoint = (2 * checkpoint) + 1;
      }
      done += verdict.queries;
    }
  };
  const auto iterations = static_cast<benchmark::IterationCount>(verdict.queries * verdict.repeats);
  benchmark::RegisterBenchmark("query", queries)
      ->UseRealTime()
      ->Iterations(iterations)
      ->Repetitions(1);
  timing.query_ns = run_registered();
  timing.calibration_ns = (calibration_before + calibration_between + calibration_ns()) / 3;
}

}  // namespace

Outcome wrong_answer(const Query& query, int got) {
  return {Status::wrong, fmt::format("{} → {}: it answered {}, and the right answer is {}",
                                     query.begin, query.end, got, query.length)};
}

Verdict verify(const SolverKind& solver, const Workload& workload, const Settings& settings) {
  const Shared<Verification> found;
  const Outcome outcome = run_worker(settings.limits(), [&] {
    check_answers(solver, workload, settings, *found);
    if (!found->mistake.made) count_work(solver, workload, settings, *found);
  });
  Verdict verdict{.outcome = found->mistake.over(outcome, workload)};
  if (!verdict.outcome.ok()) return verdict;
  constexpr double least_seconds = 1e-3;
  verdict.queries = found->queries;
  verdict.repeats = found->seconds < std::min(least_seconds, settings.seconds / 2)
                        ? static_cast<std::size_t>(least_seconds / std::max(found->seconds, 1e-7))
                        : 1;
  verdict.counted_queries = std::min(settings.counted_queries, found->queries);
  verdict.bytes = found->bytes + found->prepare.c_heap_bytes;
  verdict.peak_bytes = found->peak_bytes + found->prepare.c_heap_bytes;
  add_counts(verdict.work, "prepare", found->prepare.work);
  add_counts(verdict.work, "query", found->query);
  verdict.work["largest_frontier"] = found->query.largest_frontier;
  return verdict;
}

Round time_round(const SolverKind& solver, const Workload& workload, const Settings& settings,
                 const Verdict& verdict) {
  benchmark::CPUInfo::Get();  // Slow on some machines, so it is done once and inherited.
  const Shared<Timing> timing;
  const Outcome outcome = run_worker(settings.limits(), [&] {
    allow_seconds(leeway * (settings.time_limit + 1));
    time_cell(solver, workload, settings, verdict, *timing);
  });
  Round round{.outcome = timing->mistake.over(outcome, workload)};
  if (!round.outcome.ok()) return round;
  const auto prefixes = std::span(timing->prefix_ns).first(timing->prefixes);
  return {{},
          timing->prepare_ns,
          timing->query_ns,
          timing->calibration_ns,
          {prefixes.begin(), prefixes.end()}};
}

}  // namespace ladder
