#include "bench/grading/assessor.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/analysis/times.hpp"
#include "bench/check/case_maker.hpp"
#include "bench/check/judge_cases.hpp"
#include "bench/growth/space.hpp"
#include "bench/results/suite.hpp"
#include "bench/sessions/built_in.hpp"
#include "bench/system/clock.hpp"
#include "datasets/input_error.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

// Shares of the budget for curves. That in L needs little, since its lists are short. Diamonds are
// tried only for a solver that has failed, and may be exponential.
constexpr double share_for_length = 0.1;
constexpr double share_for_words = 1 - share_for_length;
constexpr double least_share_for_chains = 0.35;
constexpr double share_for_diamonds = 0.4;

/// A solver that is too slow for its task is still timed, so that its author learns why.
constexpr double seconds_a_timed_call = 16;

void add_timing_fault(Marks& marks, CheckResult fault, const std::string& where) {
  fault.notes = {fmt::format("This happened while it was timed on {}.", where)};
  marks.fail(realistic_lists);
  marks.add_fault(std::move(fault));
}

bool is_steeper(const Fit& one, const Fit& other) {
  if (one.order != Order::unknown) return one.order > other.order;
  return one.exponent && one.exponent->surely_above(static_cast<double>(other.order) + class_slack);
}

/// Times a submission beside the yardstick. Its ratio only ranks it, so a rough one will do.
void time_pace(OpenCells& cells, const Settings& settings) {
  constexpr double precision = 0.1;
  constexpr double most_seconds = 2;
  const Cell& theirs = cells[0].cell;
  const Cell& ours = cells[1].cell;
  const Stopwatch stopwatch;
  const Pinned pinned(settings.threads);
  Measurer measurer({.settings = settings, .times_later_queries = false});
  for (OpenCell& open : cells) measurer.verify(open);
  measurer.count(cells[0], Counting::without_work);
  while (theirs.ok() && ours.ok()) {
    measurer.time_round(cells, settings.seconds);
    if (!theirs.ok() || !ours.ok() || rounds_of(cells) < fewest_rounds) continue;
    if (stopwatch.seconds() > most_seconds || ratio_of(theirs, ours, one_shot).is_within(precision))
      return;
  }
}

/// What the exception that is being handled means for the solver.
Outcome outcome_of_exception() {
  try {
    throw;
  } catch (const SolverFailure& failure) {
    return failure.outcome;
  } catch (const std::exception& error) {
    return {Status::unjudged, error.what()};
  }
}

}  // namespace

Assessment unassessed(const Contestant& solver, const Outcome& cause) {
  CheckResult fault{.outcome = cause, .rules = RuleSet::listed};
  attribute(fault, solver);
  Assessment found{.marks = {.overall = fault, .faults = {fault}}, .has_loaded = false};
  for (Curve* curve :
       {&found.in_words, &found.in_length, &found.space_in_words, &found.space_in_length})
    curve->why_untimed = "it was not run";
  return found;
}

Assessor::Assessor(CheckPlan plan, double growth_seconds, std::shared_ptr<const Task> task)
    : checker_(std::move(plan)),
      task_(std::move(task)),
      growth_seconds_(growth_seconds),
      settings_{.time_limit = checker_.plan().time_limit.value_or(seconds_a_timed_call),
                .memory_limit_mib = checker_.plan().memory_bytes / mebibyte,
                .queries = 1023,
                .counted_queries = 3},
      yardstick_workload_(
          make_workload(point_of_words(built_in_words(), yardstick_length), settings_)) {}

Assessment Assessor::check(const std::shared_ptr<Contestant>& solver) try {
  Assessment found{.marks = survey(solver, checker_)};
  attribute(found.marks.overall, *solver);
  return found;
} catch (const std::exception&) {
  Assessment found = unassessed(*solver, outcome_of_exception());
  if (found.status() == Status::unjudged) return found;
  Task task = task_ ? *task_ : Task{};
  task.rules = plan().rules.value_or(task.rules.value_or(RuleSet::listed));
  for (const Case& example : checker_.cases_for(task)) found.marks.fail(example.shape);
  return found;
}

void Assessor::time(const std::shared_ptr<Contestant>& solver, Assessment& found,
                    const std::function<void(std::string_view)>& on_step) {
  try {
    measure_even_if_wrong(found, [&] { trace_and_pace(solver, found, on_step); });
  } catch (const std::exception&) {
    found.marks.overall.notes.push_back(fmt::format(
        "It could not be timed: {}", trim(solver->readable(outcome_of_exception().detail))));
  }
}

void Assessor::measure_even_if_wrong(Assessment& found, const std::function<void()>& steps) {
  settings_.checks_answers = true;
  if (!found.is_wrong()) steps();
  if (!found.is_wrong()) return;
  found = {.marks = found.marks};
  found.marks.overall.notes.emplace_back(wrong_program_note);
  settings_.checks_answers = false;
  steps();
}

void Assessor::trace_and_pace(const std::shared_ptr<Contestant>& solver, Assessment& found,
                              const std::function<void(std::string_view)>& on_step) {
  const Task task = solver->build(settings_.conditions()).task;
  on_step("growth in N");
  // A solver that passed the check has passed its diamonds too.
  trace_worst_shape(solver, task, found, /*tries_diamonds=*/found.status() != Status::ok);
  on_step("growth in L");
  if (can_go_on(found)) trace_length(solver, task, found);
  on_step("time and memory");
  if (found.status() == Status::ok) find_pace(solver, task, found);
  if (can_go_on(found)) trace_space_of(*solver, found);
  if (can_go_on(found) && solver->particulars.has_source() &&
      is_steeper(found.in_words.fit, {.order = Order::linear})) {
    on_step("the line to blame");
    found.blame = find_blame(*solver, found.in_words, settings_, sampling_seconds() / 2);
  }
}

Assessment Assessor::profile(const std::shared_ptr<Contestant>& solver, const Words& list,
                             const std::function<void(std::string_view)>& on_step) try {
  Assessment found;
  Task task;
  {
    CheckedSession session(solver, settings_.conditions(Purpose::sample));
    const bool detected = checker_.settle_rules(session);
    task = session.task();
    describe(found.marks.overall, session.traits(), task.rules, detected);
  }
  attribute(found.marks.overall, *solver);
  measure_even_if_wrong(found, [&] {
    on_step("growth in N");
    if (list.empty()) {
      trace_worst_shape(solver, task, found, /*tries_diamonds=*/true);
    } else {
      found.in_words = trace(solver, ramps_.parts_of(list), 1, found.marks);
    }
    on_step("sampling");
    if (can_go_on(found))
      found.blame = find_blame(*solver, found.in_words, settings_, sampling_seconds());
  });
  return found;
} catch (const SolverFailure& failure) {
  return unassessed(*solver, failure.outcome);
}

void Assessor::trace_worst_shape(const std::shared_ptr<Contestant>& solver, const Task& task,
                                 Assessment& found, bool tries_diamonds) {
  if (tries_diamonds && task.form->holds != AnswerForm::Holds::ladders && task.letters.empty()) {
    const Curve curve = trace(solver, ramps_.diamonds(task), share_for_diamonds, found.marks);
    if (curve.fit.order == Order::exponential) found.in_words = curve;
  }
  if (found.in_words.samples.empty() && can_go_on(found)) trace_words(solver, task, found);
}

void Assessor::trace_space_of(Contestant& solver, Assessment& found) const {
  found.space_in_length = trace_space(solver, found.in_length, settings_);
  if (found.in_words.fit.order == Order::exponential) {
    found.space_in_words.why_untimed = "its time is exponential, so only small lists were tried";
    return;
  }
  found.space_in_words = trace_space(solver, found.in_words, settings_);
  for (const Curve& gentler : found.gentler) {
    const Curve other = trace_space(solver, gentler, settings_);
    if (other.fit.order >= Order::quadratic && is_steeper(other.fit, found.space_in_words.fit))
      found.space_in_words = other;
  }
}

// Past its judge's limits, a solver may fail without being wrong.
Curve Assessor::trace(const std::shared_ptr<Contestant>& solver, const Ramp& ramp, double share,
                      Marks& marks) {
  Curve curve = trace_curve(solver, ramp, settings_, share * growth_seconds_);
  const Outcome& outcome = curve.stopped_by;
  if (curve.failing.empty() || !settings_.checks_answers) return curve;
  const StreamShape limits =
      judge_shape(solver->build(settings_.conditions()).task, checker_.plan().shape);
  const std::string where =
      fmt::format("{} of {} of {} letters", ramp.shape, show_count(curve.stopped_at.words, "word"),
                  curve.stopped_at.length);
  if (curve.stopped_at.words <= limits.max_words && curve.stopped_at.length <= limits.max_length) {
    add_timing_fault(marks, checker_.reproduce(solver, outcome, curve.failing), where);
  } else {
    marks.overall.notes.push_back(
        fmt::format("It {} on {}, which is past its judge's limits.",
                    outcome.status == Status::wrong ? "was wrong" : "crashed", where));
  }
  return curve;
}

void Assessor::trace_words(const std::shared_ptr<Contestant>& solver, const Task& task,
                           Assessment& found) {
  // Most solvers settle early on barbells, and the chains get the time that is left.
  const Stopwatch stopwatch;
  found.in_words = trace(solver, ramps_.barbells(task), share_for_words, found.marks);
  if (found.in_words.fit.order > Order::linear || !can_go_on(found)) return;
  const double left =
      std::max(least_share_for_chains, share_for_words - (stopwatch.seconds() / growth_seconds_));
  Curve other = trace(solver, ramps_.chains(task), left, found.marks);
  if (is_steeper(other.fit, found.in_words.fit)) std::swap(other, found.in_words);
  found.gentler.push_back(std::move(other));
}

void Assessor::trace_length(const std::shared_ptr<Contestant>& solver, const Task& task,
                            Assessment& found) {
  if (task.length.is_fixed() || !task.letters.empty()) {
    found.in_length.why_untimed =
        task.length.is_fixed()
            ? fmt::format("its task has only words of {} letters", task.length.most)
            : fmt::format("its task has only the letters {}", task.letters);
    return;
  }
  // The series in L takes the most words on which a call is still quick, at any length.
  constexpr double short_call_ns = 3e6;
  constexpr double most_words = 1024;
  std::size_t words = 64;
  for (const Sample size : medians_by_size(found.in_words.samples)) {
    if (size.y < short_call_ns && size.x <= most_words) words = static_cast<std::size_t>(size.x);
  }
  found.in_length =
      trace(solver, ramps_.lengths(task.words.nearest_to(words)), share_for_length, found.marks);
}

void Assessor::find_pace(const std::shared_ptr<Contestant>& solver, const Task& task,
                         Assessment& found) {
  const std::size_t usual = yardstick_workload_.facts.words;
  const bool suits =
      task.letters.empty() && task.length.allows(yardstick_length) && task.words.allows(usual);
  const Workload* workload = suits ? &yardstick_workload_ : ramps_.within(task, usual);
  if (workload == nullptr) throw InputError("its task's lists are too small");
  const std::string words = suits ? std::string(yardstick_words)
                                  : fmt::format("{} made-up words of {} letters",
                                                workload->facts.words, workload->facts.length);
  OpenCells cells{{solver, workload}, {built_in_contestant(find_solver(yardstick)), workload}};
  const Cell& theirs = cells[0].cell;
  const Cell& ours = cells[1].cell;
  time_pace(cells, settings_);
  if (!cells[0].failing.empty()) {
    add_timing_fault(found.marks, checker_.reproduce(solver, theirs.outcome, cells[0].failing),
                     words);
  } else if (!theirs.ok() || !ours.ok()) {
    found.marks.overall.notes.push_back(
        fmt::format("It could not be timed against {}: {}.", yardstick,
                    trim((theirs.ok() ? ours : theirs).outcome.detail)));
  } else {
    found.pace = {time_of(theirs, one_shot),
                  theirs.type == SolverType::program
                      ? std::nullopt
                      : std::optional(ratio_of(theirs, ours, one_shot)),
                  theirs.count(measure::peak_memory), lost_share_of(theirs), words};
  }
}

}  // namespace ladder
