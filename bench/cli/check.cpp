#include <fmt/format.h>

#include "bench/check/export.hpp"
#include "bench/check/judge_cases.hpp"
#include "bench/cli/checking.hpp"
#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/report/check/check_report.hpp"
#include "bench/report/json.hpp"
#include "bench/report/render.hpp"
#include "bench/sessions/find.hpp"
#include "bench/system/files.hpp"
#include "bench/system/parallel.hpp"
#include "datasets/input_error.hpp"
#include "datasets/mixed_oracle.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

/// The other commands that check do not take these options.
void suggest_options(CheckResult& result, const CheckArguments& arguments) {
  if (!result.counterexample || !arguments.cases.empty()) return;
  if (result.counterexample->too_costly)
    result.notes.emplace_back("--max-words keeps to shorter lists.");
  if (result.counterexample->may_shrink)
    result.notes.emplace_back("--shrink-seconds gives that longer.");
}

/// Each solver is given up once it is checked, with its private folder.
std::vector<CheckResult> check_all(Contestants solvers, Checker& checker,
                                   const CheckArguments& arguments) {
  std::vector<CheckResult> checks(solvers.size());
  ProgressLine progress(0);
  in_parallel(solvers.size(), room_for_solvers(checker.plan().memory_bytes), [&](std::size_t at) {
    const auto solver = std::move(solvers[at]);
    progress.show(fmt::format("[{}/{}] checking {}", at + 1, solvers.size(), solver->info.name));
    checks[at] = checker.check(solver);
    suggest_options(checks[at], arguments);
    save_failure(checks[at], *solver, arguments);
  });
  return checks;
}

/// Another judge would hold solutions to these answers, so they must be right, and within the task.
Cases fit_to_export(const Cases& given, const Task& task) {
  Cases cases;
  for (std::size_t at = 0; at < given.size(); ++at) {
    const Query& query = given[at].query;
    if (const auto right = std::ssize(shortest_ladder(*given[at].words, query));
        right != query.length) {
      throw InputError(
          "case {} expects {} for {} → {}, but the oracle finds {}; mend or remove its length "
          "before exporting it",
          at + 1, query.length, query.begin, query.end, right);
    }
    if (applies_to(task, given[at])) cases.push_back(given[at]);
  }
  if (cases.empty()) throw InputError("none of the cases keeps to the task and its rules");
  if (cases.size() < given.size())
    note(fmt::format("Left out {} that the task or its rules do not allow.",
                     show_count(given.size() - cases.size(), "case")));
  return cases;
}

void write_export(const CheckPlan& plan, const CheckCommand& command) {
  const std::filesystem::path folder = command.export_folder;
  refuse_to_overwrite(folder / "cases.jsonl", {command.check.cases});
  const Assignment& assignment = command.check.conditions.search.assignment;
  Task task = assignment.task ? *assignment.task : Task{};
  if (plan.rules) task.rules = plan.rules;
  const Cases cases = plan.given ? fit_to_export(*plan.given, task) : judge_cases(task, plan.shape);
  export_cases(task, cases, folder);
  note(fmt::format("Wrote {} to {}.", show_count(cases.size(), "case"), display_name(folder)));
}

Exit exit_for(const CheckReport& report) {
  Exit exit = Exit::fine;
  for (const CheckResult& result : report.checks) {
    if (result.outcome.ok()) continue;
    if (result.outcome.status != Status::unjudged) return Exit::finding;
    exit = Exit::unjudged;
  }
  return exit;
}

}  // namespace

Exit run(const CheckCommand& command) {
  if (command.check.conditions.search.assignment.task && command.solvers.empty() &&
      command.export_folder.empty())
    throw InputError("--task is for your own solvers, and none is named");
  auto [solvers, left_out] = find_solvers(command.solvers, command.check.conditions.search);
  require_one_to_vary(command.check.conditions.search.variations, solvers);
  refuse_to_overwrite(command.junit, files_read(solvers, command.check));
  CheckPlan plan = make_plan(command.check);
  plan.solver_count = solvers.size();
  if (!command.export_folder.empty()) {
    write_export(plan, command);
    if (command.solvers.empty()) solvers.clear();
  }
  Checker checker(plan);
  CheckReport report{.left_out = left_out,
                     .checks = check_all(std::move(solvers), checker, command.check)};
  report.coverage = checker.coverage();

  fmt::print("{}", command.json ? json_text(check_json(report)) + '\n'
                                : terminal_text(check_document(report), Depth::brief));
  if (!command.junit.empty()) write_file(command.junit, junit_xml("check", check_tests(report)));
  return exit_for(report);
}

}  // namespace ladder
