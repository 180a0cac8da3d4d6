#pragma once

#include "bench/sessions/contestant.hpp"

namespace ladder {

struct Search {
  std::filesystem::path base;  ///< Paths are relative to this.
  Assignment assignment;
  bool is_trusted = false;
  /// What each folder is. With neither, that is inferred.
  bool is_class = false;
  bool is_one = false;
  Words students;           ///< If not empty, only these of a class.
  bool needs_code = false;  ///< A student with nothing to run is left out.
  /// Files that are named together are no part of each other's own.
  bool keeps_apart = false;
  bool is_one_to_a_file = false;  ///< Of several solutions in a file, only the first is taken.
};

struct Found {
  Contestants solvers;
  std::vector<std::string> left_out;  ///< What the folders hold that is no part of any solver.
};

/// Each argument is a solver's name, a file, or the folder or archive of one submission or of a
/// class. With none, all of ours.
Found find_contestants(const std::vector<std::string>& arguments, const Search& search = {});

/// A sentence on what was left out; empty if nothing was.
std::string left_out_note(const Found& found);

}  // namespace ladder
