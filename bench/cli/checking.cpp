#include "bench/cli/checking.hpp"

#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/report/layout.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

CasesFile read_with_progress(const std::string& path) {
  ProgressLine progress(1);
  return read_cases(path,
                    [&](std::size_t done) { progress.show(fmt::format("reading case {}", done)); });
}

std::string replay_command(const Contestant& solver, const Counterexample& example, RuleSet rules,
                           const CheckArguments& arguments) {
  const std::string& other_build = solver.particulars.other_build;
  std::string line =
      shell_quoted(other_build.empty() ? arguments.program : other_build) + " check ";
  for (const std::string& word : solver.particulars.check_arguments)
    line += shell_quoted(word) + ' ';
  line += fmt::format("--rules {} --cases {}", to_string(rules),
                      shell_quoted(as_argument(example.saved)));
  const SolverArguments& limits = arguments.conditions;
  if (limits.time_limit) line += fmt::format(" --time-limit {}", *limits.time_limit);
  if (limits.memory_limit_mib) line += fmt::format(" --memory-limit {}", *limits.memory_limit_mib);
  return line;
}

}  // namespace

CheckPlan make_plan(const CheckArguments& arguments) {
  const SolverArguments& limits = arguments.conditions;
  CheckPlan plan{.shape = arguments.shape, .rules = limits.search.assignment.rules};
  plan.time_limit = limits.time_limit;
  if (limits.memory_limit_mib) plan.memory_bytes = *limits.memory_limit_mib * mebibyte;
  if (arguments.shrink_seconds) plan.shrink_seconds = *arguments.shrink_seconds;
  if (!arguments.cases.empty()) {
    CasesFile file = read_with_progress(arguments.cases);
    std::ranges::for_each(file.notes, note);
    plan.given = std::move(file.cases);
  }
  return plan;
}

GatePlan make_gate_plan(GateArguments& arguments) {
  WorkloadArguments& workloads = arguments.workloads;
  if (workloads.suite.empty() && !workloads.are_words()) workloads.length = 5;
  GatePlan plan{.suite = choose_suite(workloads, arguments.check.conditions),
                .seconds = arguments.budget};
  if (!plan.suite.variations.empty())
    throw InputError("{} has vary, which only bench takes", display_name(workloads.suite));
  Settings& settings = plan.suite.settings;
  settings.instructions = arguments.by == "instructions";
  plan.threshold =
      arguments.threshold.value_or(settings.instructions ? usual_instructions_threshold : 1.05);
  arguments.check.conditions.search.variant = plan.suite.variant;
  plan.check = make_plan(arguments.check);
  if (workloads.are_words()) {
    // Short rounds, for many pairs of processes within the budget.
    settings.seconds = 0.1;
    settings.queries = 4095;
  }
  return plan;
}

// The file's name is made from its contents, so that no earlier one is overwritten.
void save_failure(CheckResult& result, const Contestant& solver, const CheckArguments& arguments) {
  if (!result.counterexample) return;
  Counterexample& example = *result.counterexample;
  const std::string lines = cases_text(example.cases);
  const std::string path =
      std::filesystem::path(arguments.save.empty() ? "ladder-failures" : arguments.save) /
      (fingerprint(lines).substr(0, 12) + ".jsonl");
  try {
    write_file(path, lines);
    for (const auto& [extension, text] : example.files)
      write_file(std::filesystem::path(path).replace_extension(extension), text);
    example.saved = path;
    if (example.replays)
      example.replay =
          replay_command(solver, example,
                         result.rules.value_or(rule_set_of(example.cases.back().query)), arguments);
  } catch (const InputError& error) {
    result.notes.push_back(fmt::format("The case was not saved: {}; see --save.", error.what()));
  }
}

std::vector<std::filesystem::path> files_read(const Contestants& solvers,
                                              const CheckArguments& arguments) {
  std::vector<std::filesystem::path> files{arguments.cases};
  for (const auto& solver : solvers)
    std::ranges::copy(solver->particulars.files, std::back_inserter(files));
  return files;
}

}  // namespace ladder
