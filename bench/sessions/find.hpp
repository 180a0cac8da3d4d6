#pragma once

#include "bench/sessions/contestant.hpp"
#include "bench/submissions/search.hpp"

namespace ladder {

struct Found {
  Contestants solvers;
  std::vector<std::string> left_out;  ///< What the folders hold that is no part of any solver.
};

/// Each argument is a solver's name, a file, or the folder or archive of one submission or of a
/// class. With none, all of ours.
Found find_contestants(const std::vector<std::string>& arguments, const Search& search = {});

/// Throws InputError if something is varied, and none of the solvers is a user's.
void require_one_to_vary(const Variations& variations, const Contestants& solvers);

/// A sentence on what was left out; empty if nothing was.
std::string left_out_note(const Found& found);

}  // namespace ladder
