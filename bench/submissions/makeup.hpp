// The one account of what a solver is made of. Confinement grants it these files, and their
// fingerprint decides whether a run resumes, a mark is kept and a commit is passed over. Taking too
// much costs a rerun, and taking too little gives a wrong verdict.
#pragma once

#include "bench/submissions/submission.hpp"

namespace ladder {

/// All paths are absolute.
struct Makeup {
  std::filesystem::path top;  ///< Its own files keep their places below this.
  Paths own;                  ///< Files and folders, which it gets a copy of.
  Paths outside;  ///< What it reads in place: what its flags name, and packages beside it.
  Command flags;  ///< With their paths made absolute.
  Tools tools;

  /// Of all of those, of its task, and of the installed packages that it names.
  std::string fingerprint;

  /// Why a failure may not be its own: a file that it names, and that we cannot give it.
  std::string obstacle;
  /// The files that it names, and that are kept from it on purpose.
  Paths withheld;
};

/// The submission must have a file. Throws InputError if a file changes as it is read.
Makeup makeup_of(const Submission& submission);

/// For a revision, writes out the files that it is made of.
void fetch(const Makeup& makeup, const Submission& submission);

}  // namespace ladder
