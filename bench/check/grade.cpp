#include "bench/check/grade.hpp"

#include "bench/check/shrink.hpp"
#include "datasets/input_error.hpp"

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
void explain_case(Grade& grade, const Runner& runner, const Case& failing, double seconds) {
  const Status status = grade.outcome.status;
  for (const Attempt attempt : {hasty, Attempt{}}) {
    const Stopwatch stopwatch;
    const auto still_fails = [&](const Cases& cases) {
      const auto failure = runner(cases, attempt);
      return failure && failure->outcome.status == status;
    };
    const Shrunk shrunk = shrink_case(failing, still_fails, seconds);
    seconds -= stopwatch.seconds();
    if (shrunk.cases[0].words != failing.words) {
      const auto failure = runner(shrunk.cases, {});
      if (!failure || failure->outcome.status != status) continue;
      record(grade, shrunk.cases, *failure);
    }
    if (!shrunk.finished)
      grade.notes.emplace_back(
          "Shrinking ran out of time, so a smaller case may fail too; see --shrink-seconds.");
    return;
  }
}

void explain_sequence(Grade& grade, const Runner& runner, const Cases& failing, double seconds) {
  const auto fails_last = [&](const Cases& cases) {
    const auto failure = runner(cases, {});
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

Grade grade(const Runner& runner, std::span<const Case> cases, double shrink_seconds) {
  const auto failure = runner(cases, {});
  if (!failure) return {.cases = cases.size()};
  Grade grade{.cases = failure->index + 1};
  const Case& failing = cases[failure->index];
  record(grade, {failing}, *failure);
  // A large case that was too slow is not waited for twice.
  const bool slow = failure->outcome.status == Status::timeout && failing.words->size() > 1000;
  if (slow) {
    grade.notes.emplace_back(
        "It passed every smaller case, so it may be slow and not wrong; see --time-limit and "
        "--max-words.");
  } else if (failure->index > 0 && !runner({&failing, 1}, {})) {
    explain_sequence(grade, runner,
                     {cases.begin(), cases.begin() + std::ssize(cases.first(grade.cases))},
                     shrink_seconds);
  } else if (shrink_seconds > 0) {
    explain_case(grade, runner, failing, shrink_seconds);
  }
  return grade;
}

Rules detect_rules(const Runner& runner) {
  int lead_of_free = 0;
  for (const Case& probe : rule_probes()) {
    const auto failure = runner({&probe, 1}, {});
    if (failure && !failure->got) break;
    lead_of_free += failure && failure->got == 0 ? -1 : 1;
  }
  return lead_of_free > 0 ? Rules::free : Rules::listed;
}

Grade Checker::check(const Contestant& solver) {
  const Stopwatch stopwatch;
  Grade result = solver.kind != nullptr ? check_ours(*solver.kind) : check_theirs(solver.file);
  result.name = solver.name;
  result.seconds = stopwatch.seconds();
  return result;
}

// A file's cases are not shrunk: its answers are the authority, and a smaller case would have none.
Grade Checker::check_given(const Runner& runner,
                           const std::function<bool(const Query&)>& applies) const {
  const Cases all = plan_.given.value_or(Cases{});
  Cases cases = all;
  std::erase_if(cases, [&](const Case& example) { return !applies(example.query); });
  Grade result = grade(runner, cases, 0);
  if (cases.size() < all.size()) {
    result.notes.push_back(
        fmt::format("Left out {} of the file's {} cases, which are under other rules or are ones "
                    "that no judge asks.",
                    all.size() - cases.size(), all.size()));
  }
  return result;
}

Grade Checker::check_ours(const SolverKind& solver) {
  const Runner runner = make_runner(solver, plan_.limits);
  if (!plan_.given && cross_check_.empty()) {
    CrossCheck made =
        cross_check_cases(plan_.shape, plan_.rules ? std::vector{*plan_.rules}
                                                   : std::vector{Rules::listed, Rules::free});
    cross_check_ = std::move(made.cases);
    coverage_.insert(coverage_.end(), made.coverage.begin(), made.coverage.end());
  }
  Grade result = plan_.given
                     ? check_given(runner,
                                   [&](const Query& query) {
                                     return query.rules == plan_.rules.value_or(query.rules);
                                   })
                     : grade(runner, cross_check_, plan_.shrink_seconds);
  result.rules = plan_.rules;
  return result;
}

Grade Checker::check_theirs(const std::filesystem::path& file) {
  UserSolver solver(file, plan_.limits.memory_bytes);
  if (!solver.built().ok())
    return {.outcome = solver.built(), .rules = plan_.rules.value_or(Rules::listed)};
  const Runner runner = make_runner(solver, plan_.limits);
  const Rules rules = plan_.rules ? *plan_.rules : detect_rules(runner);
  if (!plan_.given && !streams_.contains(rules)) {
    const Cases& cases = streams_[rules] = fault_finding_cases(plan_.shape, rules);
    coverage_.push_back(
        fmt::format("for solvers under {} rules: {} cases aimed at known kinds of fault, with up "
                    "to {} words of up to {} letters",
                    to_string(rules), cases.size(), plan_.shape.max_words, plan_.shape.max_length));
  }
  const auto applies = [&](const Query& query) {
    return query.rules == rules && query.begin != query.end &&
           count_letters(query.begin) == count_letters(query.end);
  };
  Grade result = plan_.given ? check_given(runner, applies)
                             : grade(runner, streams_[rules], plan_.shrink_seconds);
  result.rules = rules;
  if (!plan_.rules && rules == Rules::free) {
    result.notes.emplace_back(
        "Warning: it follows the older free rules, where the end word need not be listed. Today's "
        "judge would reject it, as --rules listed does.");
  }
  return result;
}

}  // namespace ladder
