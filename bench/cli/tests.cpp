#include <fmt/format.h>

#include "bench/cli/checking.hpp"
#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/kit/package.hpp"
#include "bench/report/kit/kit_report.hpp"
#include "bench/report/render.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

Contestants solutions_of(const TestsCommand& command) {
  if (command.solvers.empty()) return {};
  const Contestants solvers =
      find_solvers(command.solvers, search_for_timing(command.check.conditions)).solvers;
  for (const auto& solver : solvers) {
    if (solver->info.group != Group::yours)
      throw InputError(
          "{} is one of Ladder's own solvers, and tests takes only solutions of the task",
          solver->info.name);
  }
  return solvers;
}

}  // namespace

Exit run(const TestsCommand& command) {
  const Contestants solutions = solutions_of(command);
  CheckPlan plan = make_plan(command.check);
  plan.solver_count = solutions.size();
  plan.shrink_seconds = 2;  // A test need not be the very smallest.
  Kit kit;
  {
    ProgressLine progress(0);
    kit = make_kit(solutions, command.check.conditions.search.assignment.task, plan,
                   [&](const std::string& step) { progress.show(step); });
  }
  PackageFiles files = package_files(kit);
  files["README.txt"] = terminal_text(kit_readme(kit), Depth::handout);
  write_package(files, command.out);
  fmt::print("{}", command.json ? json_text(kit_json(kit)) + '\n'
                                : terminal_text(kit_document(kit), Depth::brief));
  note(fmt::format("Wrote {} to {}; its README.txt says how to run them.",
                   show_count(kit.tests.size(), "test"), display_name(command.out)));
  return Exit::fine;
}

}  // namespace ladder
