#pragma once

#include <filesystem>

#include "bench/solvers/contestant.hpp"

namespace ladder {

/// Each argument is a solver's name, a file or a folder of files; paths are relative to `base`.
/// With none, all of ours.
Contestants find_contestants(const std::vector<std::string>& arguments,
                             const std::filesystem::path& base = {});

}  // namespace ladder
