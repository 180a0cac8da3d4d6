#include "bench/kit/trials.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/system/parallel.hpp"
#include "bench/tasks/test_files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// In a new process, and without the sanitizers. Throws SolverFailure.
double seconds_to_pass(Contestant& solver, const Kit& kit, const Conditions& conditions,
                       const JudgeTest& test) {
  const Traits traits = solver.build(conditions);
  const auto session = solver.start(conditions);
  double seconds = 0;
  // A program is given each set with the one before it, so the last run is of the whole test.
  for (const auto& [words, queries] : sets_of(test.cases)) {
    session->load(words);
    const double prepare_ns = session->prepare(kit.task.time_limit).prepare_ns;
    const Reply reply = session->ask(queries, kit.task.time_limit, false);
    for (std::size_t at = 0; at < queries.size(); ++at) {
      if (const auto fault = traits.task.fault(reply.answers[at], words, queries[at]))
        throw SolverFailure({Status::wrong, *fault});
    }
    seconds = (prepare_ns + reply.timing.query_ns) / 1e9;
  }
  return std::max(0.0, seconds - traits.start_seconds);
}

class KitMaker {
 public:
  KitMaker(const Contestants& solvers, CheckPlan plan,
           const std::function<void(const std::string&)>& on_step)
      : solvers_(solvers), plan_(std::move(plan)), on_step_(on_step), tasks_(solvers.size()) {
    for (const auto& solver : solvers) kit_.solutions.push_back({solver->info.name});
  }

  Kit make(const std::shared_ptr<const Task>& given) && {
    for_each_solver("building",
                    [&](std::size_t at) { tasks_[at] = plan_.session_of(solvers_[at]).task(); });
    kit_.task = given ? *given : task_of_the_solutions();
    kit_.task.rules = plan_.rules.value_or(kit_.task.rules.value_or(RuleSet::listed));
    kit_.task.time_limit = plan_.time_limit.value_or(kit_.task.time_limit);
    plan_.rules = kit_.task.rules;
    on_step_("choosing the tests");
    kit_.tests = choose_tests(kit_.task, plan_.shape);
    try_new_tests();
    catch_survivors();
    return std::move(kit_);
  }

 private:
  /// Passes over those that could not be run. A failure that reaches here makes one of those.
  void for_each_solver(std::string_view doing, const std::function<void(std::size_t)>& work) {
    in_parallel(solvers_.size(), room_for_solvers(plan_.memory_bytes), [&](std::size_t at) {
      TriedSolution& tried = kit_.solutions[at];
      if (!tried.remark.empty() && tried.trials.empty()) return;
      on_step_(fmt::format("[{}/{}] {} {}", at + 1, solvers_.size(), doing, tried.name));
      try {
        work(at);
      } catch (const SolverFailure& failure) {
        tried.trials.clear();
        tried.remark =
            "It could not be run: " + gist_of(solvers_[at]->readable(failure.outcome.detail));
      }
    });
  }

  [[nodiscard]] Task task_of_the_solutions() const {
    const Task* first = nullptr;
    for (std::size_t at = 0; at < tasks_.size(); ++at) {
      const std::optional<Task>& task = tasks_[at];
      if (!task) continue;
      if (first == nullptr) first = &*task;
      if (task->form != first->form || task->letters != first->letters ||
          task->notation.of(0) != first->notation.of(0) ||
          task->notation.of(2) != first->notation.of(2))
        throw InputError(
            "{} seems to be for another task than the solutions before it; say which with --task",
            solvers_[at]->info.name);
    }
    if (first == nullptr) return load_task("leetcode-127");
    // A name gives a solution only its task's form. The tests keep to that task's limits too.
    return first->name.empty() ? *first : load_task(first->name);
  }

  [[nodiscard]] Trial trial_of(Contestant& solver, const JudgeTest& test) const {
    const Conditions conditions{.limits = {kit_.task.time_limit, plan_.memory_bytes}};
    try {
      return {.seconds =
                  with_retries([&] { return seconds_to_pass(solver, kit_, conditions, test); })};
    } catch (const SolverFailure& failure) {
      const Outcome outcome = solver.unless_hindered(failure.outcome);
      if (outcome.status == Status::unjudged) throw SolverFailure(outcome);
      return {outcome.status, outcome.status == Status::timeout ? kit_.task.time_limit : 0};
    }
  }

  void try_new_tests() {
    for_each_solver("trying", [&](std::size_t at) {
      std::vector<Trial>& trials = kit_.solutions[at].trials;
      while (trials.size() < kit_.tests.size())
        trials.push_back(trial_of(*solvers_[at], kit_.tests[trials.size()]));
    });
  }

  /// Each gets the whole check, and the smallest case that it fails becomes a test.
  void catch_survivors() {
    Checker checker(plan_);
    std::vector<CheckResult> checks(solvers_.size());
    for_each_solver("checking", [&](std::size_t at) {
      if (kit_.solutions[at].survives()) checks[at] = checker.check(solvers_[at]);
    });
    for (std::size_t at = 0; at < solvers_.size(); ++at) {
      TriedSolution& tried = kit_.solutions[at];
      const CheckResult& check = checks[at];
      if (check.outcome.ok() || !tried.survives()) continue;
      if (check.counterexample) add_if_it_catches(at, check.counterexample->cases);
      if (!tried.survives()) continue;
      tried.remark = fmt::format("It passes these tests, but 'ladder check' calls it {}: {}",
                                 to_string(check.outcome.status), gist_of(check.outcome.detail));
    }
  }

  void add_if_it_catches(std::size_t at, const Cases& failing) try {
    const std::span<const Case> cases = last_run_of(kit_.task, failing);
    const std::string& name = solvers_[at]->info.name;
    const JudgeTest test{"catches " + std::filesystem::path(name).stem().string(),
                         JudgeTest::Kind::added,
                         "a fault that one of the given solutions has",
                         {cases.begin(), cases.end()}};
    if (trial_of(*solvers_[at], test).status == Status::ok) return;
    add_test(kit_.tests, test);
    try_new_tests();
  } catch (const SolverFailure&) {
    return;  // Its remark will say that the check found what no test shows.
  }

  const Contestants& solvers_;
  CheckPlan plan_;
  const std::function<void(const std::string&)>& on_step_;
  std::vector<std::optional<Task>> tasks_;  ///< Of each that builds.
  Kit kit_;
};

}  // namespace

bool TriedSolution::survives() const {
  return !trials.empty() &&
         std::ranges::count(trials, Status::ok, &Trial::status) == std::ssize(trials);
}

bool TriedSolution::is_never_wrong() const {
  const auto is_right = [](const Trial& trial) {
    return trial.status == Status::ok || trial.status == Status::timeout;
  };
  return !trials.empty() && std::ranges::all_of(trials, is_right);
}

std::size_t TriedSolution::slowest() const {
  return static_cast<std::size_t>(std::ranges::max_element(trials, {}, &Trial::seconds) -
                                  trials.begin());
}

Kit make_kit(const Contestants& solutions, const std::shared_ptr<const Task>& task,
             const CheckPlan& plan, const std::function<void(const std::string&)>& on_step) {
  return KitMaker(solutions, plan, on_step).make(task);
}

}  // namespace ladder
