#pragma once

#include "bench/measure/relabel.hpp"
#include "bench/sessions/contestant.hpp"
#include "datasets/cases.hpp"

namespace ladder {

/// A session that is asked a workload's queries, by their places in its pool, and whose every
/// answer is judged. Whatever goes wrong is thrown as SolverFailure.
class TimedSession {
 public:
  TimedSession(Contestant& solver, const Conditions& conditions)
      : traits_(solver.build(conditions)),
        session_(solver.start(conditions)),
        checks_answers_(conditions.checks_answers) {}

  /// Hands over a new list with the workload's graph.
  void load(const Workload& workload, std::uint64_t seed);

  Timing prepare(double seconds);
  Timing ask(std::span<const std::size_t> places, double seconds, bool at_once = false);
  Timing drop(double seconds);

  Metered meter(std::span<const std::size_t> places, double seconds) {
    return session_->meter(pose(places), seconds);
  }
  Counts count(std::span<const std::size_t> places, double seconds) {
    return session_->count(pose(places), seconds);
  }

  [[nodiscard]] bool has_list_of(const Workload& workload) const {
    return list_ && &list_->workload() == &workload;
  }

  /// About the list that it has now.
  [[nodiscard]] bool was_asked(std::size_t place) const { return was_asked_[place]; }

  /// After a failure: what it was last asked about that list, to end with the one that failed.
  [[nodiscard]] Cases last_cases() const;

  Counts counters() { return session_->counters(); }
  Instructions take_instructions() { return session_->take_instructions(); }

 private:
  Queries pose(std::span<const std::size_t> places);

  Traits traits_;
  std::unique_ptr<Session> session_;
  bool checks_answers_;
  std::optional<Relabelling> list_;
  std::vector<std::size_t> asked_;
  std::vector<bool> was_asked_;
};

}  // namespace ladder
