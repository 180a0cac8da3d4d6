// From a solver and its cases to a verdict that explains itself.
#pragma once

#include <map>

#include "bench/check/cross_check.hpp"
#include "bench/check/runner.hpp"
#include "bench/solvers/contestant.hpp"

namespace ladder {

struct Counterexample {
  Cases cases;  ///< The last one fails. Any before it must be run first, in the same process.
  std::optional<int> got;
  Words ladder;        ///< A shortest one for the last case, by the oracle.
  std::string saved;   ///< The cases file, once it is written.
  std::string replay;  ///< The shell command that runs it.
};

struct Grade {
  std::string name;
  Outcome outcome;
  std::size_t cases = 0;       ///< How many were run.
  std::optional<Rules> rules;  ///< Nothing: both.
  std::optional<Counterexample> counterexample;
  std::vector<std::string> notes;
  double seconds = 0;
};

/// Runs the cases, and shrinks the first failure for at most so many seconds.
Grade grade(const Runner& runner, std::span<const Case> cases, double shrink_seconds);

/// The rules that most of a few probes fit. On a tie, or with no answers, `listed`.
Rules detect_rules(const Runner& runner);

struct CheckPlan {
  StreamShape shape;
  std::optional<Rules> rules;
  std::optional<Cases> given;  ///< Only these, as they are, in place of our own.
  Limits limits{.seconds = 16, .memory_bytes = 2048 * mebibyte};
  double shrink_seconds = 10;
};

/// Grades solvers one after another, making each set of cases only once.
class Checker {
 public:
  explicit Checker(CheckPlan plan) : plan_(std::move(plan)) {}

  Grade check(const Contestant& solver);

  /// What the cases made so far cover, a line a part.
  [[nodiscard]] const std::vector<std::string>& coverage() const { return coverage_; }

 private:
  Grade check_ours(const SolverKind& solver);
  Grade check_theirs(const std::filesystem::path& file);
  Grade check_given(const Runner& runner, const std::function<bool(const Query&)>& applies) const;

  CheckPlan plan_;
  Cases cross_check_;
  std::map<Rules, Cases> streams_;
  std::vector<std::string> coverage_;
};

}  // namespace ladder
