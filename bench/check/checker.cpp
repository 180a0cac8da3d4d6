#include "bench/check/checker.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/check/judge_cases.hpp"
#include "bench/system/clock.hpp"
#include "bench/system/parallel.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

// A file's cases are not shrunk: its answers are the authority, and a smaller case would have none.
CheckResult check_given(CheckedSession& session, const Cases& all, auto applies) {
  Cases cases;
  std::ranges::copy_if(all, std::back_inserter(cases), applies);
  CheckResult result = check_saved_cases(session, cases);
  if (cases.empty())
    result.outcome = {Status::unjudged, "none of the cases applies to it; see --rules"};
  if (cases.size() < all.size()) {
    result.notes.push_back(
        fmt::format("Left out {} of the file's {}, which are under other rules or are ones "
                    "that no judge asks.",
                    show_count(static_cast<double>(all.size() - cases.size())),
                    show_count(all.size(), "case")));
  }
  return result;
}

}  // namespace

CheckedSession CheckPlan::session_of(const std::shared_ptr<Contestant>& solver) const {
  constexpr double for_ours = 60;  // They have no judge, and some compare all pairs on purpose.
  CheckedSession session(solver, {.limits = {usual_time_limit, memory_bytes}});
  session.limit_to(
      time_limit.value_or(session.traits().is_ours ? for_ours : session.task().time_limit));
  return session;
}

CheckResult Checker::check(const std::shared_ptr<Contestant>& solver,
                           std::optional<RuleSet> rules) {
  const Stopwatch stopwatch;
  CheckResult result;
  try {
    CheckedSession session = plan_.session_of(solver);
    result = session.traits().is_ours ? check_ours(session, plan_.rules ? plan_.rules : rules)
                                      : check_built(session, rules);
  } catch (const SolverFailure& failure) {
    result = {.outcome = failure.outcome, .rules = plan_.rules.value_or(RuleSet::listed)};
  }
  attribute(result, *solver);
  result.seconds = stopwatch.seconds();
  return result;
}

CheckResult Checker::reproduce(const std::shared_ptr<Contestant>& solver, const Outcome& fault,
                               const Cases& cases) const {
  CheckedSession session = plan_.session_of(solver);
  settle_rules(session, rule_set_of(cases.back().query));
  CheckResult result = check_cases(session, cases, plan_.shrink_seconds);
  if (!is_fault(result.outcome.status)) {
    result = unrepeated(cases.back(), fault);
  }
  describe(result, session.traits(), rule_set_of(cases.back().query), false);
  attribute(result, *solver);
  return result;
}

std::optional<Failure> Checker::first_failure(CheckedSession& session, const Cases& cases) const {
  const bool has_room = plan_.solver_count * lane_count <= room_for_solvers(plan_.memory_bytes);
  return has_room ? session.run_lanes_at_once(cases) : session.run(cases);
}

bool Checker::settle_rules(CheckedSession& session, std::optional<RuleSet> given) const {
  if (session.task().rules) given = session.task().rules;
  if (plan_.rules) given = plan_.rules;
  session.hold_to(given ? *given : detect_rules(session));
  return !given;
}

CheckResult Checker::check_built(CheckedSession& session, std::optional<RuleSet> asked) {
  const bool detected = settle_rules(session, asked);
  const Task& task = session.task();
  const auto applies = [&](const Case& example) { return applies_to(task, example); };
  CheckResult result =
      plan_.given ? check_given(session, *plan_.given, applies) : check_stream(session);
  if (result.outcome.ok() && result.cases == 0)
    result.outcome = {Status::unjudged,
                      "no case keeps to its task, its rules and the limits given"};
  describe(result, session.traits(), task.rules, detected);
  return result;
}

CheckResult Checker::check_stream(CheckedSession& session) {
  const Cases& cases = cases_for(session.task());
  return result_of_run(session, cases, first_failure(session, cases), plan_.shrink_seconds);
}

CheckResult Checker::check_ours(CheckedSession& session, std::optional<RuleSet> asked) {
  if (asked == RuleSet::edits)
    return {.outcome = {Status::unjudged, "our solvers never add or drop a letter"},
            .rules = asked};
  const auto applies = [&](const Case& example) {
    const bool is_mixed = std::ranges::any_of(*example.words, [&](const std::string& word) {
      return count_letters(word) != count_letters(example.query.begin);
    });
    return is_under(asked, example) && !example.query.edits && !is_mixed;
  };
  CheckResult result = plan_.given ? check_given(session, *plan_.given, applies)
                                   : check_cases(session, cross_check(), plan_.shrink_seconds);
  describe(result, session.traits(), asked, false);
  return result;
}

const Cases& Checker::cross_check() {
  const std::scoped_lock lock(mutex_);
  if (cross_check_.cases.empty())
    cross_check_ = cross_check_cases(judge_shape({}, plan_.shape),
                                     plan_.rules ? std::vector{end_rules(*plan_.rules)}
                                                 : std::vector{Rules::listed, Rules::free});
  return cross_check_.cases;
}

Words Checker::coverage() const {
  Words lines = cross_check_.coverage;
  lines.insert(lines.end(), streams_coverage_.begin(), streams_coverage_.end());
  return lines;
}

const Cases& Checker::cases_for(const Task& task) {
  const StreamShape shape = judge_shape(task, plan_.shape);
  const std::string solvers =
      fmt::format("for {} under {} rules",
                  task.form->is_length() ? "solvers" : fmt::format("{} solvers", task.form->name),
                  to_string(task.rules.value_or(RuleSet::listed)));
  const std::string lists =
      fmt::format("up to {} of {}{} letters{}{}", show_count(shape.max_words, "word"),
                  task.length.is_fixed() ? "" : "up to ", shape.max_length,
                  task.letters.empty() ? "" : " from ", task.letters);
  const std::scoped_lock lock(mutex_);
  const auto [known, is_new] =
      streams_.try_emplace(solvers + lists + (task.starts_anew() ? task.text : ""));
  if (is_new) {
    known->second = judge_cases(task, plan_.shape);
    streams_coverage_.insert(fmt::format("{}: {} aimed at known kinds of fault, with {}", solvers,
                                         show_count(known->second.size(), "case"), lists));
  }
  return known->second;
}

}  // namespace ladder
