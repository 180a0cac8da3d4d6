#include "bench/check/grade.hpp"

#include "bench/check/shrink.hpp"
#include "bench/check/stream.hpp"
#include "bench/system/clock.hpp"

namespace ladder {
namespace {

constexpr Attempt hasty{.fresh = false, .patience = 0.1};

void record(Grade& grade, const Cases& cases, const Failure& failure) {
  const Case& last = cases.back();
  grade.outcome = failure.outcome;
  grade.counterexample = {
      cases, failure.got,
      Oracle(*last.words).solve(last.query.begin, last.query.end, last.query.rules).ladder};
}

/// Shrinks in haste, and then believes only what fails again in a fresh process, in full.
void explain_case(Grade& grade, Runner& runner, const Case& failing, double seconds) {
  const Status status = grade.outcome.status;
  for (const Attempt attempt : {hasty, Attempt{}}) {
    const Stopwatch stopwatch;
    const auto still_fails = [&](const Cases& cases) {
      const auto failure = runner.run(cases, attempt);
      return failure && failure->outcome.status == status;
    };
    const Shrunk shrunk = shrink_case(failing, still_fails, seconds);
    seconds -= stopwatch.seconds();
    if (shrunk.cases[0].words != failing.words) {
      const auto failure = runner.run(shrunk.cases);
      if (!failure || failure->outcome.status != status) continue;
      record(grade, shrunk.cases, *failure);
    }
    if (!shrunk.finished)
      grade.notes.emplace_back(
          "Shrinking ran out of time, so a smaller case may fail too; see --shrink-seconds.");
    return;
  }
}

void explain_sequence(Grade& grade, Runner& runner, const Cases& failing, double seconds) {
  const auto fails_last = [&](const Cases& cases) {
    const auto failure = runner.run(cases);
    const bool last = failure && failure->index + 1 == cases.size();
    if (last) record(grade, cases, *failure);
    return last;
  };
  if (fails_last(failing)) {
    const bool finished = seconds <= 0 || shrink_sequence(failing, fails_last, seconds).finished;
    grade.notes.emplace_back(
        "The solver keeps state between calls: this case passes alone, and fails after earlier "
        "ones.");
    if (!finished)
      grade.notes.emplace_back("Shrinking ran out of time, so a shorter sequence may fail too.");
    grade.outcome.status = Status::wrong;
  } else {
    grade.notes.emplace_back(
        "This failure did not happen again, alone or after the same cases: the solver depends on "
        "chance or timing.");
  }
}

}  // namespace

Grade grade(Runner& runner, std::span<const Case> cases, double shrink_seconds) {
  const auto failure = runner.run(cases);
  if (!failure) return {.cases = cases.size()};
  if (failure->outcome.status == Status::unjudged)
    return {.outcome = failure->outcome, .cases = failure->index};
  Grade grade{.cases = failure->index + 1};
  const Case& failing = cases[failure->index];
  record(grade, {failing}, *failure);
  // A large case that was too slow is not waited for twice.
  const bool slow = failure->outcome.status == Status::timeout && failing.words->size() > 1000;
  if (slow) {
    grade.notes.emplace_back(
        "It passed every smaller case, so it may be slow and not wrong; see --time-limit and "
        "--max-words.");
  } else if (failure->index > 0 && !runner.run({&failing, 1})) {
    explain_sequence(grade, runner,
                     {cases.begin(), cases.begin() + std::ssize(cases.first(grade.cases))},
                     shrink_seconds);
  } else if (shrink_seconds > 0) {
    explain_case(grade, runner, failing, shrink_seconds);
  }
  return grade;
}

Rules detect_rules(Runner& runner) {
  int lead_of_free = 0;
  for (const Case& probe : rule_probes()) {
    const auto failure = runner.run({&probe, 1});
    if (failure && !failure->got) break;
    lead_of_free += failure && failure->got == "0" ? -1 : 1;
  }
  return lead_of_free > 0 ? Rules::free : Rules::listed;
}

}  // namespace ladder
