// From a solver and its cases to a verdict that explains itself.
#pragma once

#include "bench/check/checked_session.hpp"

namespace ladder {

struct Counterexample {
  Cases cases;  ///< The last one fails. Any before it must be run first, in the same process.
  std::optional<std::string> got;
  Words ladder;             ///< A shortest one for the last case, by the oracle.
  bool too_costly = false;  ///< It is a large case, on which the solver ran out of time or memory.
  bool may_shrink = false;  ///< Shrinking it ran out of time.
  bool replays = false;     ///< As a file has them, the cases failed again in a new process.
  /// For a whole program: its failing run; see test_files.hpp.
  std::map<std::string, std::string> files;
  std::string saved;   ///< The cases file, once it is written.
  std::string replay;  ///< The shell command that runs it.
};

struct CheckResult {
  std::string name;
  std::string student;  ///< In a class.
  Enrolment enrolment;
  Outcome outcome;
  std::size_t cases = 0;         ///< How many were run.
  std::optional<RuleSet> rules;  ///< Nothing: both.
  std::string_view form = form_of_a_length().name;
  Notation notation;
  std::string task;  ///< Its name, if it is known.
  std::optional<Counterexample> counterexample;
  std::optional<Slowest> slowest;  ///< Among the cases that were run.
  double time_limit = 0;
  std::vector<std::string> notes;
  double seconds = 0;
};

/// Runs the cases, and shrinks the first failure for at most so many seconds.
CheckResult check_cases(CheckedSession& session, std::span<const Case> cases,
                        double shrink_seconds);

/// For a file's cases. None is shrunk, and even the large ones run under the sanitizers.
CheckResult check_saved_cases(CheckedSession& session, std::span<const Case> cases);

/// What `check_cases` makes of the session's last run, which was of these cases in a fresh process.
CheckResult result_of_run(CheckedSession& session, std::span<const Case> cases,
                          const std::optional<Failure>& failure, double shrink_seconds);

/// For a failure that a fresh process does not repeat.
CheckResult unrepeated(const Case& failing, const Outcome& outcome);

/// Adds what is known of the solver, which may leave one that passed `unjudged`. `detected` means
/// that nobody chose the rules for it.
void describe(CheckResult& result, const Traits& traits, std::optional<RuleSet> rules,
              bool detected);

/// The rules that most of a few probes fit. On a tie, or with no answers, `listed`.
RuleSet detect_rules(CheckedSession& session);

/// Fills in whose it is, and makes its cause readable.
void attribute(CheckResult& result, const Contestant& solver);

}  // namespace ladder
