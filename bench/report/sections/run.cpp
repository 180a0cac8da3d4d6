// What it would take to repeat the run.
#include <map>

#include <fmt/format.h>

#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

Parts write_run(const Summary& summary, OwnSeries /*own*/) {
  const Build& build = summary.header.build;
  const Settings& settings = summary.header.settings;
  Part part;
  const auto say = [&](const std::string& text) { part.add(Sentence{text, Tone::soft}); };
  for (const Machine& machine : summary.machines) {
    say(fmt::format("Measured on {}, with {} and {}, under {}.", machine.cpu,
                    show_count(machine.cores, "core"),
                    show_bytes(static_cast<double>(machine.memory_bytes)), machine.system));
  }
  say(fmt::format("Ladder {}, commit {}, built by {} with {}.", build.version, build.commit,
                  build.compiler, build.flags));
  if (!settings.cxx_flags.empty()) say(fmt::format("--cxxflags was {}.", settings.cxx_flags));
  say(fmt::format("{}, seed {}. The limits are {} s for a prepare or a query, and {} MiB.",
                  show_count(settings.threads, "thread"), settings.seed, settings.time_limit,
                  settings.memory_limit_mib));
  std::map<std::string, Words> by_toolchain;
  for (const SolverInfo& solver : summary.header.solvers) {
    if (solver.group == Group::yours && solver.idea != solver.name)
      say(fmt::format("{} is {}.", solver.name, solver.idea));
    if (!solver.toolchain.empty()) by_toolchain[solver.toolchain].push_back(solver.name);
  }
  for (const auto& [toolchain, solvers] : by_toolchain)
    part.add(Sentence{toolchain + '.', Tone::soft, "Toolchain of " + show_list(solvers)});
  Table table{
      {{"workload", "host", "words", "length", "alphabet", "neighbours a word", "mean answer"}}, 2};
  for (const SeriesSummary& series : summary.series) {
    for (const WorkloadSummary& workload : series.workloads) {
      if (workload.fingerprint.empty()) continue;  // It could not be made.
      table.rows.push_back({workload.name,
                            series.host,
                            {workload.value_of("N"), show_count},
                            {workload.value_of("L"), show_count},
                            {workload.value_of("A"), show_count},
                            {workload.facts.mean_degree, show_number},
                            {workload.facts.mean_ladder, show_mean_answer}});
    }
  }
  part.add(table, Depth::screen);
  return {part};
}

}  // namespace

Topic run_topic() {
  return {.name = "run",
          .title = "Machine, build and workloads",
          .reads = Topic::Reads::any_run,
          .write = write_run};
}

}  // namespace ladder
