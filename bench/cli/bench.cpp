#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/run/plan.hpp"
#include "bench/run/provenance.hpp"
#include "bench/run/run_suite.hpp"
#include "bench/solvers/find.hpp"
#include "bench/studies/study.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

Suite choose_suite(const BenchCommand& command) {
  const bool one_workload =
      !command.words.file.empty() || command.length || !command.queries.empty();
  Suite suite = one_workload
                    ? suite_of_words(load_words(command.words), command.length, command.queries)
                    : load_suite(command.suite.empty() ? "default" : command.suite, study_names());
  std::ranges::for_each(suite.notes, note);
  if (!command.solvers.empty()) {
    const Contestants solvers = find_contestants(command.solvers);
    for (Series& series : suite.series) series.solvers = solvers;
  }
  Settings& settings = suite.settings;
  settings.rounds = command.rounds.value_or(settings.rounds);
  if (command.rounds) {
    for (Series& series : suite.series) series.rounds.reset();
  }
  if (!command.cxx_flags.empty()) settings.cxx_flags = command.cxx_flags;
  settings.threads = command.threads.value_or(settings.threads);
  settings.time_limit = command.time_limit.value_or(settings.time_limit);
  settings.memory_limit_mib = command.memory_limit_mib.value_or(settings.memory_limit_mib);
  return suite;
}

std::string progress_text(const RunProgress& progress) {
  const auto left = static_cast<long>(progress.seconds_left) + 1;
  return fmt::format("[{}/{}] about {}:{:02} left  {}: {}", progress.workload, progress.workloads,
                     left / 60, left % 60, progress.name, progress.step);
}

}  // namespace

Exit run(const BenchCommand& command) {
  const Shard shard = parse_shard(command.shard);
  const Suite suite = choose_suite(command);
  const Header header = make_header(suite, shard, this_build());
  std::filesystem::path out = command.out;
  if (out.empty()) {
    const std::string run = fingerprint(header.fingerprint + header.build.program + command.shard);
    out = fmt::format("results/{}-{}", suite.name, run.substr(0, 8));
  }

  SampleLog log(out, header, this_machine());
  if (command.pending) {
    const auto series_left = std::ranges::count_if(header.series, [&](const SeriesInfo& series) {
      return series.shard == shard.index && !log.results().is_finished(series);
    });
    fmt::print(fmt::runtime(command.json ? "{{\"pending\":{}}}\n" : "{}\n"), series_left);
    return Exit::fine;
  }
  if (!log.results().runs.empty())
    note(fmt::format("Resuming {}; to measure again, choose another --out.", display_name(out)));
  {
    ProgressLine line(0);
    if (!run_suite(suite, log,
                   [&](const RunProgress& progress) { line.show(progress_text(progress)); })) {
      note("Nothing is left to measure.");
    }
  }
  return run(ReportCommand{.folders = {out}, .json = command.json});
}

}  // namespace ladder
