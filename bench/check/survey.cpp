#include "bench/check/survey.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

/// The same for two failures that a person would take for one fault. A wrong answer's is its
/// message without the words and numbers, and the direction of the error.
std::string symptom(const Outcome& outcome, const std::string& got, const Case& example,
                    const Task& task) {
  std::string text(to_string(outcome.status));
  if (outcome.status != Status::wrong) return text;
  for (std::string_view rest = outcome.detail; !trim(rest).empty();) {
    const std::string_view field = take_field(rest);
    if (is_word(field) && got.find(field) == std::string::npos &&
        std::ranges::count(*example.words, field) == 0 && field != example.query.begin)
      text += field;
  }
  const int length = example.query.length;
  const bool finds = task.form->finds_ladder(got);
  const bool too_long =
      finds && length > 0 && parse_number<int>(got) > parse_number<int>(task.notation.of(length));
  return fmt::format("{} {} {} {}", text, length > 0, finds, too_long);
}

/// Nothing if it shows a fault that is among the `symptoms` already.
std::optional<CheckResult> new_fault(CheckedSession& session, const Cases& cases,
                                     const Failure& failure, double shrink_seconds,
                                     std::set<std::string>& symptoms) {
  const std::string seen =
      symptom(failure.outcome, failure.got.value_or(""), cases[failure.index], session.task());
  if (!symptoms.insert(seen).second) return std::nullopt;
  CheckResult fault = result_of_run(session, cases, failure, shrink_seconds);
  if (const auto& shrunk = fault.counterexample) {
    const std::string left =
        symptom(fault.outcome, shrunk->got.value_or(""), shrunk->cases.back(), session.task());
    if (left != seen && !symptoms.insert(left).second) return std::nullopt;
  }
  return fault;
}

}  // namespace

std::optional<double> Marks::score() const {
  if (overall.outcome.status == Status::unjudged || kinds_tried() == 0) return std::nullopt;
  return std::round(1e4 * static_cast<double>(kinds_passed.size()) /
                    static_cast<double>(kinds_tried())) /
         100;
}

void Marks::fail(std::string_view kind) {
  kinds_passed.erase(kind);
  kinds_failed.insert(kind);
}

void Marks::add_fault(CheckResult fault) {
  // Once the surroundings get in the way, the kinds that are left were never tried.
  if (overall.outcome.ok() || fault.outcome.is_of_the_surroundings() ||
      (is_fault(fault.outcome.status) && !is_fault(overall.outcome.status) &&
       !overall.outcome.is_of_the_surroundings()))
    overall.outcome = fault.outcome;
  faults.push_back(std::move(fault));
}

Marks survey(const std::shared_ptr<Contestant>& solver, Checker& checker) {
  const CheckPlan& plan = checker.plan();
  CheckedSession session = plan.session_of(solver);
  const bool detected = checker.settle_rules(session);
  const auto rules = session.task().rules;
  Marks marks;
  describe(marks.overall, session.traits(), rules, detected);
  Cases cases = checker.cases_for(session.task());
  if (cases.empty())
    throw SolverFailure({Status::unjudged, "no case keeps to its task and its rules"});
  for (const Case& example : cases) marks.kinds_passed.insert(example.shape);
  std::set<std::string> symptoms;
  while (const auto failure = checker.first_failure(session, cases)) {
    marks.overall.cases += failure->index;
    if (auto fault = new_fault(session, cases, *failure, plan.shrink_seconds, symptoms)) {
      attribute(*fault, *solver);
      fault->rules = rules;
      fault->form = marks.overall.form;
      fault->notation = marks.overall.notation;
      fault->task = marks.overall.task;
      marks.add_fault(std::move(*fault));
    }
    cases.erase(cases.begin(), cases.begin() + static_cast<std::ptrdiff_t>(failure->index));
    if (failure->outcome.status == Status::unjudged) {
      for (const Case& example : cases) marks.kinds_passed.erase(example.shape);
      return marks;
    }
    const std::string_view kind = cases.front().shape;
    ++marks.overall.cases;
    marks.fail(kind);
    std::erase_if(cases, [&](const Case& example) { return example.shape == kind; });
  }
  marks.overall.cases += cases.size();
  return marks;
}

}  // namespace ladder
