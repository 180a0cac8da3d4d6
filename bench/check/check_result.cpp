#include "bench/check/check_result.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/check/judge_cases.hpp"
#include "bench/check/shrink.hpp"
#include "bench/check/stream.hpp"
#include "bench/system/clock.hpp"
#include "bench/tasks/test_files.hpp"
#include "datasets/input_error.hpp"
#include "datasets/mixed_oracle.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

/// On a few words, a solver that takes too long has hung, and the case is worth shrinking.
bool is_too_costly(const Failure& failure, const Case& failing) {
  constexpr std::size_t few = 12;  // Even trying every path is quick on so few.
  const Status status = failure.outcome.status;
  return (status == Status::timeout || status == Status::memory) && failing.words->size() > few;
}

void record(CheckResult& result, const Cases& cases, const Failure& failure) {
  const Case& last = cases.back();
  result.outcome = failure.outcome;
  result.counterexample = {cases, failure.got, shortest_ladder(*last.words, last.query),
                           is_too_costly(failure, last)};
}

/// Shrinks under short limits, and keeps the result only if it fails again in a new process under
/// the full ones.
void explain_case(CheckResult& result, CheckedSession& session, const Case& failing, Attempt full,
                  double seconds) {
  const Status status = result.outcome.status;
  const Attempt hasty{.fresh = false, .patience = 0.1, .all_sanitized = full.all_sanitized};
  for (const Attempt attempt : {hasty, full}) {
    const Stopwatch stopwatch;
    const auto still_fails = [&](const Cases& cases) {
      if (!judge_could_ask(session.task(), cases.front())) return false;
      const auto failure = session.run(cases, attempt);
      return failure && failure->outcome.status == status;
    };
    const Shrunk shrunk = shrink_case(failing, still_fails, seconds);
    seconds -= stopwatch.seconds();
    if (shrunk.cases[0].words != failing.words) {
      const auto failure = session.run(shrunk.cases, full);
      if (!failure || failure->outcome.status != status) continue;
      record(result, shrunk.cases, *failure);
    }
    if (!shrunk.finished && result.counterexample) {
      result.notes.emplace_back("Shrinking ran out of time, so a smaller case may fail too.");
      result.counterexample->may_shrink = true;
    }
    return;
  }
}

constexpr const char* unrepeated_note =
    "This failure did not happen again, alone or after the same cases: the solver depends on "
    "chance or timing.";

void explain_sequence(CheckResult& result, CheckedSession& session, const Cases& failing,
                      double seconds) {
  const auto fails_last = [&](const Cases& cases) {
    const auto failure = session.run(cases);
    const bool last = failure && failure->index + 1 == cases.size();
    if (last) record(result, cases, *failure);
    return last;
  };
  if (fails_last(failing)) {
    const bool finished = seconds <= 0 || shrink_sequence(failing, fails_last, seconds).finished;
    result.notes.emplace_back(
        "The solver keeps state between calls: this case passes alone, and fails after earlier "
        "ones.");
    if (!finished)
      result.notes.emplace_back("Shrinking ran out of time, so a shorter sequence may fail too.");
    if (result.outcome.status != Status::crash || !session.traits().has_sanitizers)
      result.outcome.status = Status::wrong;
  } else {
    result.notes.emplace_back(unrepeated_note);
  }
}

std::string too_costly_note(const Failure& failure, const Case& failing) {
  const bool slow = failure.outcome.status == Status::timeout;
  return fmt::format("{} {} on {} ({}). See {}.",
                     failure.index == 0
                         ? "It"
                         : fmt::format("It was right on the {} before this one, but it",
                                       show_count(failure.index, "case")),
                     slow ? "is too slow" : "takes too much memory",
                     failing.shape.empty() ? "this case" : failing.shape,
                     show_size(failing.words->size(), count_letters(failing.query.begin)),
                     slow ? "--time-limit" : "--memory-limit");
}

/// Runs even the large cases under the sanitizers.
std::optional<Failure> sanitized_crash(CheckedSession& session, std::span<const Case> cases) {
  auto found = session.run(cases, {.all_sanitized = true});
  return found && found->outcome.status == Status::crash ? found : std::nullopt;
}

/// A memory error in a case that was too large for the sanitizers can show as anything, and later.
std::optional<Failure> memory_error(CheckedSession& session, std::span<const Case> cases,
                                    const Failure& failure) {
  if (!session.traits().has_sanitizers || !is_fault(failure.outcome.status) ||
      session.is_sanitized(cases[failure.index]))
    return std::nullopt;
  const auto first = static_cast<std::size_t>(
      std::ranges::find_if_not(cases,
                               [&](const Case& example) { return session.is_sanitized(example); }) -
      cases.begin());
  auto found = sanitized_crash(session, cases.subspan(first, failure.index + 1 - first));
  if (found) found->index += first;
  return found;
}

/// A saved memory error may do no harm in the plain build, and be too large for the usual
/// sanitizing.
std::optional<Failure> hidden_memory_error(CheckedSession& session, std::span<const Case> cases) {
  const auto is_sanitized = [&](const Case& example) { return session.is_sanitized(example); };
  if (!session.traits().has_sanitizers || std::ranges::all_of(cases, is_sanitized))
    return std::nullopt;
  return sanitized_crash(session, cases);
}

/// Does what `check --cases` will do with the saved file.
bool fails_when_replayed(CheckedSession& session, const Cases& failing) try {
  Cases cases = parse_cases(cases_text(failing), "saved").cases;
  if (!session.traits().is_ours)
    std::erase_if(cases, [&](const Case& example) { return !applies_to(session.task(), example); });
  const auto failure = session.run(cases);
  if (!failure) return hidden_memory_error(session, cases).has_value();
  return failure->outcome.status != Status::unjudged;
} catch (const InputError&) {
  return false;  // A file cannot hold such words.
}

void confirm(CheckResult& result, CheckedSession& session) {
  if (!result.counterexample) return;
  Counterexample& example = *result.counterexample;
  example.replays = fails_when_replayed(session, example.cases);
  if (session.task().is_program())
    example.files = test_files(session.task(), last_run_of(session.task(), example.cases));
  if (!example.replays && std::ranges::count(result.notes, unrepeated_note) == 0)
    result.notes.emplace_back(
        "The saved case did not fail when it was run again by itself, so no command to replay it "
        "is given.");
}

CheckResult explain_failure(CheckedSession& session, std::span<const Case> cases,
                            const Failure& first, double shrink_seconds) {
  if (first.outcome.status == Status::unjudged)
    return {.outcome = first.outcome, .cases = first.index};
  const auto found_by_sanitizers = memory_error(session, cases, first);
  const Failure failure = found_by_sanitizers.value_or(first);
  const Attempt attempt{.all_sanitized = found_by_sanitizers.has_value()};
  CheckResult result{.cases = failure.index + 1};
  const Case& failing = cases[failure.index];
  record(result, {failing}, failure);
  if (is_too_costly(failure, failing)) {
    result.notes.push_back(too_costly_note(failure, failing));
  } else if (failure.index > 0 && !session.run({&failing, 1}, attempt)) {
    Cases of_its_process;
    std::ranges::copy_if(cases.first(result.cases), std::back_inserter(of_its_process),
                         [&](const Case& example) { return example.lane == failing.lane; });
    explain_sequence(result, session, of_its_process, shrink_seconds);
  } else if (shrink_seconds > 0) {
    explain_case(result, session, failing, attempt, shrink_seconds);
  }
  return result;
}

}  // namespace

CheckResult check_cases(CheckedSession& session, std::span<const Case> cases,
                        double shrink_seconds) {
  return result_of_run(session, cases, session.run(cases), shrink_seconds);
}

CheckResult check_saved_cases(CheckedSession& session, std::span<const Case> cases) {
  CheckResult plain = check_cases(session, cases, 0);
  const auto hidden = plain.outcome.ok() ? hidden_memory_error(session, cases) : std::nullopt;
  if (!hidden) return plain;
  CheckResult result = result_of_run(session, cases, hidden, 0);
  result.slowest = plain.slowest;
  return result;
}

CheckResult result_of_run(CheckedSession& session, std::span<const Case> cases,
                          const std::optional<Failure>& failure, double shrink_seconds) {
  const std::optional<Slowest> slowest = session.slowest();  // Explaining a failure runs more.
  CheckResult result = failure ? explain_failure(session, cases, *failure, shrink_seconds)
                               : CheckResult{.cases = cases.size()};
  confirm(result, session);
  result.slowest = slowest;
  result.time_limit = session.limits().seconds;
  return result;
}

CheckResult unrepeated(const Case& failing, const Outcome& outcome) {
  CheckResult result{.cases = 1, .notes = {unrepeated_note}};
  record(result, {failing}, {.outcome = outcome});
  return result;
}

void describe(CheckResult& result, const Traits& traits, std::optional<RuleSet> rules,
              bool detected) {
  result.rules = rules;
  result.form = traits.task.form->name;
  result.notation = traits.task.notation;
  result.task = traits.task.name;
  if (result.outcome.ok() && !traits.doubt.empty())
    result.outcome = {Status::unjudged, traits.doubt, /*is_about_the_files=*/true};
  result.notes.insert(result.notes.end(), traits.notes.begin(), traits.notes.end());
  if (detected && rules == RuleSet::free) {
    result.notes.emplace_back(
        "Warning: it follows the older free rules, where the end word need not be listed. Today's "
        "judge would reject it, as --rules listed does.");
  }
}

void attribute(CheckResult& result, const Contestant& solver) {
  result.name = solver.info.name;
  result.student = solver.particulars.origin.student;
  result.enrolment = solver.particulars.origin.enrolment;
  result.outcome = solver.unless_hindered(result.outcome);
  if (result.outcome.status == Status::unjudged) result.counterexample.reset();
  result.outcome.detail = solver.readable(result.outcome.detail);
  const std::string advice = "To see which line takes the time, run 'ladder profile' on its file.";
  // A solver that hangs on a few words has no line that grows.
  const bool is_slow = result.outcome.status == Status::timeout && result.counterexample &&
                       result.counterexample->too_costly;
  if (is_slow && solver.particulars.has_source() && std::ranges::count(result.notes, advice) == 0)
    result.notes.push_back(advice);
  if (result.outcome.ok() && !solver.conduct().denials.empty())
    result.notes.push_back(solver.conduct().denials);
}

RuleSet detect_rules(CheckedSession& session) {
  if (!session.task().letters.empty()) return RuleSet::listed;  // The probes are English words.
  const Cases probes = fitted_to(session.task(), rule_probes());
  std::size_t answered = 0;
  std::size_t found = 0;
  const auto ask = [&](bool starts_each_afresh) {
    for (answered = found = 0; answered < probes.size(); ++answered) {
      const auto failure =
          session.run({&probes[answered], 1}, {.fresh = starts_each_afresh || answered == 0});
      if (failure && !failure->got) break;
      found += !failure || session.task().form->finds_ladder(failure->got.value_or("")) ? 1 : 0;
    }
  };
  // One process will do if all agree. Otherwise the solver may keep state, which spoils later ones.
  ask(false);
  const bool all_agree = answered == probes.size() && (found == 0 || found == answered);
  if (answered > 0 && !all_agree) ask(true);
  return 2 * found > answered ? RuleSet::free : RuleSet::listed;
}

}  // namespace ladder
