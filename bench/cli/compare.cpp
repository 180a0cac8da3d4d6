#include "bench/cli/commands.hpp"
#include "bench/cli/console.hpp"
#include "bench/report/json.hpp"
#include "bench/report/terminal.hpp"
#include "bench/run/samples.hpp"
#include "datasets/input_error.hpp"

namespace ladder {

Exit run(const CompareCommand& command) {
  const Summary old_run = summarise(read_results(command.old_folder));
  const Summary new_run = summarise(read_results(command.new_folder));
  const Comparison comparison = compare(old_run, new_run, command.threshold);
  for (const std::string& warning : comparison.warnings) note("Warning: " + warning);
  fmt::print("{}", command.json ? json_text(comparison_json(comparison)) + '\n'
                                : comparison_text(comparison, command.threshold));
  if (!comparison.regressions.empty()) return Exit::finding;
  // A gate that compared nothing must not pass.
  if (comparison.compared == 0) {
    throw InputError(
        "the two runs have no cell in common; cells match by the solver's name or path, and the "
        "workload");
  }
  return Exit::fine;
}

}  // namespace ladder
