#include "bench/tasks/test_files.hpp"

#include <fmt/ranges.h>

namespace ladder {

std::map<std::string, std::string> test_files(const Task& task, std::span<const Case> cases) {
  const Task program = as_a_program(task);
  const std::vector<TestSet> sets = sets_of(cases);
  std::map<std::string, std::string> files{{".in", program_input(program, sets)},
                                           {".ans", program_output(program, sets)}};
  if (!task.command_line.empty())
    files[".args"] = fmt::format("{}\n", fmt::join(program_arguments(program, sets.back()), " "));
  if (!task.file.empty()) files[".words"] = words_file_text(program, sets.back().words);
  return files;
}

std::span<const Case> last_run_of(const Task& task, std::span<const Case> cases) {
  std::size_t first = cases.size();
  for (int sets = task.opening.empty() ? 1 : 2; sets > 0 && first > 0; --sets) {
    --first;
    while (takes_pairs(task) && first > 0 && cases[first - 1].words == cases[first].words) --first;
  }
  return cases.subspan(first);
}

}  // namespace ladder
