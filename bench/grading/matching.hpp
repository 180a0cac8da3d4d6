// Which of the earlier marks belong to the submissions of this run.
#pragma once

#include "bench/grading/gradebook.hpp"

namespace ladder {

struct Match {
  /// With the stem, fingerprint, row and files of its earlier mark, if it has one. Not yet
  /// recorded.
  Grade mark;
  Words replaced;  ///< The keys of earlier marks that give way to it.
};

/// One for each solver. A student is known by an id where there is one, and else by their name in
/// their class. Throws InputError, and changes nothing, where it is unclear whether a namesake is
/// the same student.
std::vector<Match> match_marks(const Contestants& solvers, const Gradebook& book);

}  // namespace ladder
