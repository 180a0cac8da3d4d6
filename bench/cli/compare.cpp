#include "bench/cli/checking.hpp"
#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/measure/counts.hpp"
#include "bench/report/compare/comparison_report.hpp"
#include "bench/report/json.hpp"
#include "bench/report/render.hpp"
#include "bench/results/samples.hpp"
#include "bench/sessions/built_in.hpp"
#include "bench/sessions/find.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

void protect(const CompareCommand& command, const std::vector<std::filesystem::path>& inputs) {
  refuse_to_overwrite(command.markdown, inputs);
  refuse_to_overwrite(command.junit, inputs);
}

GateResult compare_folders(const CompareCommand& command) {
  if (!command.option_for_solvers.empty()) {
    throw InputError("{} is for comparing two solvers, and these are stored results",
                     command.option_for_solvers);
  }
  const auto summary_of = [&](const std::string& folder) {
    protect(command, samples_files(folder));
    return summarise(read_results(folder));
  };
  const Summary old_run = summary_of(command.old_side);
  const Summary new_run = summary_of(command.new_side);
  return {.comparison = compare_runs(old_run, new_run, command.threshold.value_or(1.2)),
          .lost_share = std::max(old_run.lost_share(), new_run.lost_share())};
}

std::shared_ptr<Contestant> one_solver(const std::string& argument, const CompareCommand& command) {
  Search search = search_for_timing(command.check.conditions);
  search.is_one_to_a_file = true;
  search.named_with = {command.old_side, command.new_side};
  const Contestants found = find_solvers({argument}, search).solvers;
  if (found.size() != 1)
    throw InputError("{} holds {} solvers; name one of them", display_name(argument), found.size());
  return found.front();
}

std::vector<SolverPair> pairs_of(const CompareCommand& command) {
  const bool builds = is_ladder_build(command.old_side);
  if (builds != is_ladder_build(command.new_side))
    throw InputError(
        "only one side is a build of ladder; give two builds, and choose with --solver");
  if (!builds) {
    if (!command.solvers.empty())
      throw InputError("--solver is for comparing two builds of ladder");
    return {{one_solver(command.old_side, command), one_solver(command.new_side, command)}};
  }
  if (command.solvers.empty())
    throw InputError("say which solver of the two builds to compare, with --solver");
  std::vector<SolverPair> pairs;
  pairs.reserve(command.solvers.size());
  for (const std::string& name : command.solvers) {
    pairs.push_back({other_build_contestant(command.old_side, name),
                     other_build_contestant(command.new_side, name)});
  }
  return pairs;
}

GateResult compare_directly(CompareCommand command) {
  GatePlan plan = make_gate_plan(command);
  const std::vector<SolverPair> pairs = pairs_of(command);
  Contestants solvers;
  for (const auto& [before, after] : pairs) solvers.insert(solvers.end(), {before, after});
  if (plan.suite.settings.instructions) require_countable(solvers);
  protect(command, files_read(solvers, command.check));
  protect(command,
          {command.workloads.words.file, command.workloads.queries, command.workloads.suite});

  ProgressLine progress(0);
  plan.on_step = [&](const std::string& step) { progress.show(step); };
  GateResult result = compare_solvers(pairs, plan);
  for (std::size_t i = 0; i < solvers.size(); ++i)
    save_failure(result.checks[i], *solvers[i], command.check);
  return result;
}

}  // namespace

Exit run(const CompareCommand& command) {
  const bool stored =
      !samples_files(command.old_side).empty() || !samples_files(command.new_side).empty();
  const GateResult result = stored ? compare_folders(command) : compare_directly(command);
  const Document document = comparison_document(result);

  for (const std::string& warning : comparison_warnings(result)) note("Warning: " + warning);
  fmt::print("{}", command.json ? json_text(comparison_json(result)) + '\n'
                                : terminal_text(document, Depth::brief));
  if (!command.markdown.empty()) write_file(command.markdown, markdown_text(document));
  if (!command.junit.empty())
    write_file(command.junit, junit_xml("compare", comparison_tests(result)));

  const Comparison& comparison = result.comparison;
  if (comparison.count(Verdict::slower) > 0) return Exit::finding;
  if (stored && comparison.compared == 0 && !comparison.unfinished) {
    throw InputError(
        "the two runs have no cell in common; cells match by the solver's name or path, and the "
        "workload");
  }
  return comparison.is_open() ? Exit::unjudged : Exit::fine;
}

}  // namespace ladder
