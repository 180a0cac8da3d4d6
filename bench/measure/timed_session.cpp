#include "bench/measure/timed_session.hpp"

#include <fmt/format.h>

namespace ladder {
namespace {

/// Makes the call, and adds its phase to the cause if it runs out of time or memory.
auto in_phase(std::string_view phase, auto call) {
  try {
    return call();
  } catch (SolverFailure& failure) {
    Outcome& outcome = failure.outcome;
    if (outcome.status == Status::timeout || outcome.status == Status::memory)
      outcome.detail = fmt::format("in {}: {}", phase, outcome.detail);
    throw;
  }
}

}  // namespace

void TimedSession::load(const Workload& workload, std::uint64_t seed) {
  asked_.clear();
  was_asked_.assign(workload.queries.size(), false);
  session_->load(list_.emplace(workload, seed, traits_.task.letters).words());
}

Timing TimedSession::prepare(double seconds) {
  return in_phase("prepare", [&] { return session_->prepare(seconds); });
}

Timing TimedSession::ask(std::span<const std::size_t> places, double seconds, bool at_once) {
  if (places.empty() || !list_) return {};
  // Judging a length needs no words, so the list is not spelled out for it.
  const Words words = traits_.task.form->is_length() ? Words{} : list_->words();
  const Queries queries = pose(places);
  const Reply reply = in_phase("a query", [&] { return session_->ask(queries, seconds, at_once); });
  for (std::size_t at = 0; checks_answers_ && at < queries.size(); ++at) {
    const auto fault = traits_.task.fault(reply.answers[at], words, queries[at]);
    if (!fault) continue;
    asked_.resize(asked_.size() - queries.size() + at + 1);
    throw SolverFailure({Status::wrong, *fault});
  }
  return reply.timing;
}

Timing TimedSession::drop(double seconds) {
  const Timing timing = session_->drop(seconds);
  list_.reset();
  return timing;
}

Cases TimedSession::last_cases() const {
  if (!list_) return {};
  const auto words = std::make_shared<const Words>(list_->words());
  // It failed in prepare, so any one query will reproduce that.
  if (asked_.empty()) return {{words, list_->query(0)}};
  constexpr std::size_t most = 2000;  // Shrinking a longer sequence would never end.
  Cases cases;
  for (const std::size_t place : std::span(asked_).last(std::min(most, asked_.size())))
    cases.push_back({words, list_->query(place)});
  return cases;
}

Queries TimedSession::pose(std::span<const std::size_t> places) {
  if (!list_) throw std::logic_error("a query comes before its list");
  Queries queries;
  for (const std::size_t place : places) {
    queries.push_back(list_->query(place));
    asked_.push_back(place);
    was_asked_[place] = true;
  }
  return queries;
}

}  // namespace ladder
