#pragma once

#include <filesystem>

#include "bench/tasks/task.hpp"

namespace ladder {

/// Writes `cases.jsonl`, and each case as numbered files in the task's own format. An
/// earlier export in the folder is replaced whole.
void export_cases(const Task& task, const Cases& cases, const std::filesystem::path& folder);

}  // namespace ladder
