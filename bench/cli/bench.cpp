#include "bench/analysis/omissions.hpp"
#include "bench/cli/checking.hpp"
#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/measure/counts.hpp"
#include "bench/measure/plan.hpp"
#include "bench/measure/run_suite.hpp"
#include "bench/report/json.hpp"
#include "bench/report/render.hpp"
#include "bench/report/report.hpp"
#include "bench/results/provenance.hpp"
#include "bench/results/workload_files.hpp"
#include "bench/sessions/find.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

Suite suite_for(const BenchCommand& command) {
  Suite suite = choose_suite(command.workloads, command.conditions);
  for (const std::string& name : command.series) find_named("series", suite.series, name);
  std::erase_if(suite.series, [&](const Series& series) {
    return !command.series.empty() && std::ranges::count(command.series, series.name) == 0;
  });
  Search search = search_for_timing(command.conditions);
  search.variant = suite.variant;
  search.variations = suite.variations;
  Contestants solvers = find_solvers(command.solvers, search).solvers;
  const auto is_yours = [](const auto& solver) { return solver->info.group == Group::yours; };
  if (std::ranges::all_of(solvers, is_yours))
    solvers.insert(solvers.end(), suite.rivals.begin(), suite.rivals.end());
  for (Series& series : suite.series) {
    if (!command.solvers.empty()) series.solvers = solvers;
    if (command.rounds) {
      series.rounds.reset();
      series.precision = 0;
    }
  }
  suite.settings.instructions = command.instructions;
  suite.settings.misses = command.instructions;
  Contestants all;
  for (const Series& series : suite.series)
    all.insert(all.end(), series.solvers.begin(), series.solvers.end());
  require_one_to_vary(suite.variations, all);
  if (command.instructions) require_countable(all);
  suite.settings.rounds = command.rounds.value_or(suite.settings.rounds);
  if (command.workloads.are_words()) {
    // A few solvers share the time that all of ours would take, and get narrower intervals.
    constexpr double round_seconds = 2;
    // Longer rounds would only put off the first chance to stop.
    constexpr double most_seconds = 0.2;
    double& seconds = suite.settings.seconds;
    seconds = std::clamp(round_seconds / static_cast<double>(suite.series[0].solvers.size()),
                         seconds, most_seconds);
  }
  return suite;
}

std::string progress_text(const RunProgress& progress) {
  return fmt::format("[{}/{}] {}{}: {}", progress.workload, progress.workloads,
                     time_left(progress.seconds_left), progress.name, progress.step);
}

std::string first_table(const Results& results) {
  Document document = report_of(summarise(results));
  std::erase_if(document.sections,
                [](const Section& section) { return section.name != "workload"; });
  return terminal_text(document, Depth::brief);
}

}  // namespace

Exit run(const BenchCommand& command) {
  const Shard shard = parse_shard(command.shard);
  const Suite suite = suite_for(command);
  for (const Series& series : suite.series) {
    for (const auto& solver : series.solvers) solver->freeze();
  }
  const Header header = make_header(suite, shard, this_build());
  std::filesystem::path out = command.out;
  if (out.empty()) {
    const std::string run = fingerprint(header.fingerprint + header.build.program + command.shard);
    out = fmt::format("results/{}-{}", suite.name, run.substr(0, 8));
  }

  for (const char* name : report_files)
    refuse_to_overwrite(out / name, {command.workloads.words.file, command.workloads.queries});
  SampleLog log(out, header, this_machine());
  if (command.pending) {
    const auto series_left = std::ranges::count_if(header.series, [&](const SeriesInfo& series) {
      return series.shard == shard.index && !log.results().is_finished(series);
    });
    const Json plan{{"pending", series_left},
                    {"memory_mib", expected_memory(suite) / mebibyte},
                    {"threads", suite.settings.threads}};
    fmt::print("{}\n", json_text(command.json ? plan : plan["pending"], -1));
    return Exit::fine;
  }
  for (const Omission& omission : omissions_of(suite)) note(omission.sentence());
  if (!log.results().runs.empty())
    note(fmt::format("Resuming {}; to measure again, choose another --out.", display_name(out)));
  {
    // The suite's limits are for its own workloads, so the check keeps those of `ladder check`.
    const CheckArguments checking{.program = command.program,
                                  .conditions = {.search = command.conditions.search},
                                  .save = out / "failures"};
    Checker checker(make_plan(checking));
    std::optional<ProgressLine> line(0);
    const RunHooks hooks{[&](const RunProgress& progress) { line->show(progress_text(progress)); },
                         [&] {
                           line.emplace(0);  // This takes the old line off the screen.
                           note(first_table(log.results()) +
                                "\nThe other series follow, and then the whole report.");
                         },
                         [&](const std::string& name, const Workload& workload) {
                           write_workload(out, name, workload);
                         },
                         [&](CheckResult& fault, const Contestant& solver) {
                           save_failure(fault, solver, checking);
                         }};
    if (!run_suite(suite, log, checker, hooks)) note("Nothing is left to measure.");
  }
  return run(ReportCommand{.folders = {out}, .tables = command.tables, .json = command.json});
}

}  // namespace ladder
