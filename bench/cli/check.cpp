#include <fmt/core.h>

#include "bench/cli/checking.hpp"
#include "bench/cli/console.hpp"
#include "bench/report/json.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/terminal.hpp"
#include "bench/solvers/find.hpp"
#include "bench/system/files.hpp"

namespace ladder {
namespace {

std::vector<Grade> grade_all(const Contestants& solvers, Checker& checker,
                             const CheckArguments& arguments) {
  std::vector<Grade> grades;
  ProgressLine progress(0);
  for (const auto& solver : solvers) {
    progress.show(
        fmt::format("[{}/{}] checking {}", grades.size() + 1, solvers.size(), solver->info.name));
    save_failure(grades.emplace_back(checker.check(solver)), *solver, arguments);
  }
  return grades;
}

}  // namespace

Exit run(const CheckCommand& command) {
  const Contestants solvers = find_contestants(command.solvers);
  refuse_to_overwrite(command.junit, files_read(solvers, command.check));
  Checker checker(make_plan(command.check));
  const std::vector<Grade> grades = grade_all(solvers, checker, command.check);
  if (command.json) {
    Json json{{"coverage", checker.coverage()}};
    for (const Grade& grade : grades) json["solvers"].push_back(grade_json(grade));
    fmt::print("{}\n", json_text(json));
  } else {
    if (!checker.coverage().empty()) fmt::print("Covered, against the oracle:\n");
    for (const std::string& part : checker.coverage()) fmt::print("{}", wrapped("  " + part, 4));
    fmt::print("{}{}", checker.coverage().empty() ? "" : "\n", check_text(grades));
  }
  if (!command.junit.empty()) write_file(command.junit, junit_xml("check", check_tests(grades)));
  Exit exit = Exit::fine;
  for (const Grade& grade : grades) {
    if (grade.outcome.ok()) continue;
    if (grade.outcome.status != Status::unjudged) return Exit::finding;
    exit = Exit::unjudged;
  }
  return exit;
}

}  // namespace ladder
