// One test as another judge keeps it.
#pragma once

#include <map>

#include "bench/tasks/program_text.hpp"

namespace ladder {

/// The text of each file, by its extension: ".in" and ".ans"; ".args" where the task has a command
/// line; and ".words" where it has a file. The cases must fit in one run of a program.
std::map<std::string, std::string> test_files(const Task& task, std::span<const Case> cases);

/// The last of the cases, with as many before it as a check gives to the same run of a program.
std::span<const Case> last_run_of(const Task& task, std::span<const Case> cases);

}  // namespace ladder
