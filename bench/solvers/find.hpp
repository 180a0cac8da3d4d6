#pragma once

#include <filesystem>

#include "bench/solvers/contestant.hpp"

namespace ladder {

struct Search {
  std::filesystem::path base;  ///< Paths are relative to this.
  std::string entry;           ///< The function to call in source files. Empty: a judge's.
};

struct Found {
  Contestants solvers;
  std::vector<std::string> left_out;  ///< What the folders hold that is no part of any solver.
};

/// Each argument is a solver's name, a file, one submission's folder or a folder of submissions.
/// With none, all of ours.
Found find_contestants(const std::vector<std::string>& arguments, const Search& search = {});

/// A sentence on what was left out; empty if nothing was.
std::string left_out_note(const Found& found);

}  // namespace ladder
