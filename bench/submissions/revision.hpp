// A solver as a git commit has it.

#pragma once

#include "bench/submissions/submission.hpp"
#include "bench/system/git.hpp"

namespace ladder {

/// Gives the submission the file or the folder at this path from the repository's top. False if the
/// commit has none.
bool open_revision(const Repository& repository, const std::string& commit,
                   const std::filesystem::path& path, Submission& submission);

/// The same for REVISION:PATH, as git reads that in the folder. Throws InputError.
void open_revision(const std::string& argument, const std::filesystem::path& folder,
                   Submission& submission);

/// The paths, from the repository's top, of all that such a submission is made from.
Paths tracked_paths(const Submission& submission, const std::filesystem::path& path);

}  // namespace ladder
