// A workload as plain files, for a user's own tools.
#pragma once

#include <filesystem>

#include "datasets/workload.hpp"

namespace ladder {

/// Writes words.txt and queries.csv into a folder of that name, under `workloads` in the results
/// folder.
void write_workload(const std::filesystem::path& results, const std::string& name,
                    const Workload& workload);

}  // namespace ladder
