// Puts cases to a solver.
#pragma once

#include "bench/sessions/contestant.hpp"
#include "datasets/cases.hpp"

namespace ladder {

struct Failure {
  std::size_t index = 0;
  Outcome outcome;
  std::optional<std::string> got;  ///< The answer, if there was one.
};

/// The case that took a solver longest, in the build that is timed.
struct Slowest {
  double seconds = 0;  ///< For one that ran out of time, the limit.
  std::size_t words = 0;
  std::size_t letters = 0;
  std::string_view shape;  ///< Empty for a case that is not ours.
};

struct Attempt {
  /// False lets the process live on from the last attempt, which is much faster.
  bool fresh = true;
  /// The share of the time limit to wait, since shrinking cannot wait for each hang in full.
  double patience = 1;
  /// Where there are sanitizers, small cases run under them as well. This makes all cases do so.
  bool all_sanitized = false;
};

class CheckedSession {
 public:
  /// Throws SolverFailure if the solver does not build or load.
  CheckedSession(std::shared_ptr<Contestant> solver, Conditions conditions);

  [[nodiscard]] const Traits& traits() const { return traits_; }

  [[nodiscard]] const Task& task() const { return traits_.task; }
  void hold_to(RuleSet rules) { traits_.task.rules = rules; }
  void limit_to(double seconds) { conditions_.limits.seconds = seconds; }
  [[nodiscard]] const Limits& limits() const { return conditions_.limits; }
  [[nodiscard]] bool is_sanitized(const Case& example) const;

  /// Runs the cases in order, up to the first that fails. Those that follow each other on one list
  /// are put to one prepared solver.
  std::optional<Failure> run(std::span<const Case> cases, Attempt attempt = {});

  /// Finds what `run` would in fresh processes, but sooner, since each lane gets a core.
  std::optional<Failure> run_lanes_at_once(std::span<const Case> cases);

  /// Of the last run. Nothing if that answered no case.
  [[nodiscard]] const std::optional<Slowest>& slowest() const { return slowest_; }

 private:
  struct Running {
    std::unique_ptr<Session> session;
    std::shared_ptr<const Words> loaded;
  };

  /// As `run`, for only the cases at the places that `takes`.
  std::optional<Failure> run_some(std::span<const Case> cases, Attempt attempt,
                                  const std::function<bool(std::size_t)>& takes);

  /// Its index is within the batch.
  std::optional<Failure> judge(std::span<const Case> batch, Attempt attempt, Purpose purpose);
  Words answers(std::span<const Case> batch, Attempt attempt, Purpose purpose);

  void note_time(const Slowest& time);

  std::shared_ptr<Contestant> solver_;
  Conditions conditions_;
  Traits traits_;
  std::map<std::pair<std::size_t, Purpose>, Running> running_;  ///< By lane and purpose.
  std::optional<Slowest> slowest_;
};

}  // namespace ladder
