// The first part of a solver's makeup: which of the files round it are its own.
#pragma once

#include "bench/submissions/sources.hpp"
#include "bench/submissions/submission.hpp"

namespace ladder {

struct OwnFiles {
  /// The submission's folder, or for a file in a project's `src`, that project's.
  std::filesystem::path top;
  Paths paths;        ///< Of files and folders, in order. These and the next two are absolute.
  Paths unreadable;   ///< What its source names, and we may not read.
  Paths withheld;     ///< What its source names, and it is not given.
  Mentions mentions;  ///< Of its source, and of the source that this names.
};

/// docs/confinement.md states the rules.
OwnFiles own_files(const Submission& submission);

}  // namespace ladder
