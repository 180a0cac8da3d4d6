#include "bench/check/checker.hpp"
#include "bench/cli/commands.hpp"
#include "bench/cli/console.hpp"
#include "bench/report/exports.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/terminal.hpp"
#include "bench/solvers/find.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

CheckPlan make_plan(const CheckCommand& command) {
  CheckPlan plan{.shape = command.shape, .cxx_flags = command.cxx_flags};
  if (!command.rules.empty()) plan.rules = parse_rules(command.rules);
  if (command.time_limit) plan.limits.seconds = *command.time_limit;
  if (command.memory_limit_mib) plan.limits.memory_bytes = *command.memory_limit_mib * mebibyte;
  if (command.shrink_seconds) plan.shrink_seconds = *command.shrink_seconds;
  if (!command.cases.empty()) {
    CasesFile file = read_cases(command.cases);
    std::ranges::for_each(file.notes, note);
    plan.given = std::move(file.cases);
  }
  return plan;
}

std::string path_argument(const std::string& path) {
  return shell_quoted(path.starts_with('-') ? "./" + path : path);
}

/// Saves the cases under a name made from their contents, so that no earlier one is overwritten.
void save(Counterexample& example, const Contestant& solver, const CheckCommand& command) {
  std::string lines;
  for (const Case& one : example.cases) lines += json_text(case_json(one), -1) + '\n';
  const std::string path =
      std::filesystem::path(command.save) / (fingerprint(lines).substr(0, 12) + ".jsonl");
  write_file(path, lines);
  example.saved = path;
  example.replay = fmt::format("{} check {} --rules {} --cases {}", shell_quoted(command.program),
                               path_argument(solver.argument()),
                               to_string(example.cases.back().query.rules), path_argument(path));
  if (!command.cxx_flags.empty())
    example.replay += " --cxxflags=" + shell_quoted(command.cxx_flags);
  if (command.time_limit) example.replay += fmt::format(" --time-limit {}", *command.time_limit);
  if (command.memory_limit_mib)
    example.replay += fmt::format(" --memory-limit {}", *command.memory_limit_mib);
}

std::vector<Grade> grade_all(const Contestants& solvers, Checker& checker,
                             const CheckCommand& command) {
  std::vector<Grade> grades;
  ProgressLine progress(0);
  for (const auto& solver : solvers) {
    progress.show(
        fmt::format("[{}/{}] checking {}", grades.size() + 1, solvers.size(), solver->info.name));
    Grade& grade = grades.emplace_back(checker.check(solver));
    try {
      if (grade.counterexample) save(*grade.counterexample, *solver, command);
    } catch (const InputError& error) {
      grade.notes.push_back(fmt::format("The case was not saved: {}; see --save.", error.what()));
    }
  }
  return grades;
}

}  // namespace

Exit run(const CheckCommand& command) {
  const Contestants solvers = find_contestants(command.solvers);
  Checker checker(make_plan(command));
  const std::vector<Grade> grades = grade_all(solvers, checker, command);
  if (command.json) {
    Json json{{"coverage", checker.coverage()}};
    for (const Grade& grade : grades) json["solvers"].push_back(grade_json(grade));
    fmt::print("{}\n", json_text(json));
  } else {
    if (!checker.coverage().empty()) fmt::print("Covered, against the oracle:\n");
    for (const std::string& part : checker.coverage()) fmt::print("{}", wrapped("  " + part, 4));
    fmt::print("{}{}", checker.coverage().empty() ? "" : "\n", check_text(grades));
  }
  if (!command.junit.empty()) write_file(command.junit, junit_xml(grades));
  if (!std::ranges::all_of(grades, &Outcome::ok, &Grade::outcome)) return Exit::finding;
  if (std::ranges::count(grades, 0U, &Grade::cases) == std::ssize(grades)) {
    throw InputError(
        "{}: nothing was checked, since no case is under the rules in force; see --rules",
        display_name(command.cases));
  }
  return Exit::fine;
}

}  // namespace ladder
