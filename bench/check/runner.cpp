#include "bench/check/runner.hpp"

#include <algorithm>

#include "bench/system/worker.hpp"

namespace ladder {
namespace {

/// The whole limit is for 5,000 words. A small case that takes long has hung, so it gets less.
double seconds_for(const Case& example, const Limits& limits, Attempt attempt) {
  const double size = static_cast<double>(example.words->size()) / 5000;
  return limits.seconds * std::max(size, attempt.patience / 8);
}

}  // namespace

Runner make_runner(const SolverKind& solver, const Limits& limits) {
  return [&solver, limits](std::span<const Case> cases, Attempt attempt) -> std::optional<Failure> {
    struct Progress {
      std::size_t index = 0;
      int got = 0;
    };
    const Shared<Progress> progress;
    const Outcome outcome = run_worker(limits, [&] {
      std::unique_ptr<Solver> prepared;
      for (const Words* words = nullptr; progress->index < cases.size(); ++progress->index) {
        const Case& example = cases[progress->index];
        allow_seconds(seconds_for(example, limits, attempt));
        if (std::exchange(words, example.words.get()) != example.words.get()) {
          prepared.reset();
          prepared =
              solver.prepare(Dictionary(*words), {.memory_bytes = limits.memory_bytes}, nullptr);
        }
        progress->got =
            prepared->length(example.query.begin, example.query.end, example.query.rules);
        if (progress->got != example.query.length) return;
      }
    });
    if (progress->index == cases.size()) return std::nullopt;
    if (!outcome.ok()) return Failure{progress->index, outcome};
    return Failure{progress->index, {Status::wrong}, progress->got};
  };
}

Runner make_runner(UserSolver& solver, const Limits& limits) {
  return [&solver, limits](std::span<const Case> cases, Attempt attempt) -> std::optional<Failure> {
    if (attempt.fresh) solver.stop();
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const Case& example = cases[index];
      const Reply reply =
          solver.ask(*example.words, example.query, seconds_for(example, limits, attempt));
      if (!reply.outcome.ok()) return Failure{index, reply.outcome};
      if (reply.length != example.query.length)
        return Failure{index, {Status::wrong}, reply.length};
    }
    return std::nullopt;
  };
}

}  // namespace ladder
