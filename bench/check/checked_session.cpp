#include "bench/check/checked_session.hpp"

#include <algorithm>
#include <mutex>

#include "bench/check/stream.hpp"
#include "bench/system/clock.hpp"
#include "bench/system/parallel.hpp"

namespace ladder {
namespace {

/// The limit is for the plain build. Under the sanitizers it is only there to end a hang.
double seconds_for(double limit, Attempt attempt, Purpose purpose) {
  constexpr double sanitizers_cost = 10;  // They slow a solver by up to so many times.
  if (purpose == Purpose::sanitize)
    limit = std::max(usual_time_limit, limit * (attempt.all_sanitized ? sanitizers_cost : 1));
  return attempt.patience * limit;
}

/// The first case, with those after it that are too small to be worth a request each.
std::span<const Case> first_batch(std::span<const Case> cases) {
  constexpr std::size_t tiny = 16;
  const Case& first = cases.front();
  if (first.words->size() > tiny) return cases.first(1);
  const auto end = std::ranges::find_if(cases, [&](const Case& next) {
    return next.words != first.words || next.query.rules != first.query.rules;
  });
  return {cases.begin(), end};
}

/// Ends a lane that is past a case which has failed in another.
struct Overtaken : std::exception {};

}  // namespace

CheckedSession::CheckedSession(std::shared_ptr<Contestant> solver, Conditions conditions)
    : solver_(std::move(solver)),
      conditions_(std::move(conditions)),
      traits_(with_retries([&] { return solver_->build(conditions_); })) {}

bool CheckedSession::is_sanitized(const Case& example) const {
  constexpr std::size_t most_words = 100;  // Larger cases would take most of the check's time.
  return traits_.has_sanitizers && example.words->size() <= most_words;
}

std::optional<Failure> CheckedSession::run(std::span<const Case> cases, Attempt attempt) {
  return run_some(cases, attempt, [](std::size_t /*at*/) { return true; });
}

std::optional<Failure> CheckedSession::run_lanes_at_once(std::span<const Case> cases) {
  if (solver_->conduct().may_have_written) return run(cases);
  running_.clear();
  slowest_.reset();
  std::mutex mutex;
  std::optional<Failure> first;
  in_parallel(lane_count, lane_count, [&](std::size_t lane) {
    std::size_t reached = 0;
    Conditions conditions = conditions_;
    conditions.while_waiting = [&] {
      const std::scoped_lock lock(mutex);
      if (first && first->index < reached) throw Overtaken();
    };
    CheckedSession session(solver_, conditions);
    session.traits_ = traits_;
    try {
      const auto failure = session.run_some(cases, {}, [&](std::size_t at) {
        reached = at;
        return cases[at].lane == lane;
      });
      const std::scoped_lock lock(mutex);
      if (session.slowest_) note_time(*session.slowest_);
      if (failure && (!first || failure->index < first->index)) first = failure;
    } catch (const Overtaken&) {
      return;
    }
  });
  // The lanes share a folder, so one may have spoiled a file of the other's.
  return first && solver_->conduct().may_have_written ? run(cases) : first;
}

std::optional<Failure> CheckedSession::run_some(std::span<const Case> cases, Attempt attempt,
                                                const std::function<bool(std::size_t)>& takes) {
  if (attempt.fresh) running_.clear();
  slowest_.reset();
  for (auto& [key, running] : running_) running.loaded.reset();
  bool batched = true;
  std::optional<Failure> of_batch;  // A program may fail only when it has several pairs.
  for (std::size_t done = 0; done < cases.size();) {
    if (!takes(done)) {
      ++done;
      continue;
    }
    const auto batch = batched ? first_batch(cases.subspan(done)) : cases.subspan(done, 1);
    const bool sanitized = attempt.all_sanitized || is_sanitized(batch.front());
    auto failure = sanitized ? judge(batch, attempt, Purpose::sanitize) : std::nullopt;
    if (!failure && !attempt.all_sanitized) {
      failure = judge(batch, attempt, Purpose::check);
      if (failure && sanitized && failure->outcome.status == Status::wrong)
        failure->outcome.detail +=
            ". Only the optimised build does so, as with undefined behaviour";
    }
    if (!failure) {
      done += batch.size();
      if (of_batch && done > of_batch->index) break;
    } else if (failure->got || batch.size() == 1) {
      failure->index += done;
      return failure;
    } else {
      // The batch does not say which case failed. Asking its cases one at a time will.
      failure->index = done + batch.size() - 1;
      if (task().is_program() && is_fault(failure->outcome.status)) of_batch = failure;
      running_.clear();
      batched = false;
      done = 0;
    }
  }
  return of_batch;
}

std::optional<Failure> CheckedSession::judge(std::span<const Case> batch, Attempt attempt,
                                             Purpose purpose) try {
  const Words given = with_retries([&] { return answers(batch, attempt, purpose); });
  for (std::size_t at = 0; at < batch.size(); ++at) {
    if (auto fault = task().fault(given[at], *batch[at].words, batch[at].query))
      return Failure{at, {Status::wrong, std::move(*fault)}, given[at]};
  }
  return std::nullopt;
} catch (const SolverFailure& failure) {
  return Failure{0, failure.outcome};
}

Words CheckedSession::answers(std::span<const Case> batch, Attempt attempt, Purpose purpose) {
  const Case& first = batch.front();
  const double seconds = seconds_for(conditions_.limits.seconds, attempt, purpose);
  Slowest time{.words = first.words->size(),
               .letters = count_letters(first.query.begin),
               .shape = first.shape};
  try {
    auto& [session, loaded] = running_[{first.lane, purpose}];
    conditions_.purpose = purpose;
    if (!session) session = solver_->start(conditions_);
    double prepare_ns = 0;
    if (loaded != first.words && (!loaded || *loaded != *first.words)) {
      session->load(*first.words);
      prepare_ns = session->prepare(seconds).prepare_ns;
    }
    loaded = first.words;
    Queries queries;
    for (const Case& example : batch) queries.push_back(example.query);
    const Reply reply = session->ask(queries, seconds, false);
    const double query_ns = reply.timing.query_ns / static_cast<double>(batch.size());
    time.seconds = std::max(0.0, ((prepare_ns + query_ns) / 1e9) - traits_.start_seconds);
    if (purpose == Purpose::check) note_time(time);
    return reply.answers;
  } catch (const SolverFailure& failure) {
    running_.erase({first.lane, purpose});
    time.seconds = seconds;
    if (failure.outcome.status == Status::timeout && batch.size() == 1) note_time(time);
    throw;
  }
}

void CheckedSession::note_time(const Slowest& time) {
  if (!slowest_ || time.seconds > slowest_->seconds) slowest_ = time;
}

}  // namespace ladder
