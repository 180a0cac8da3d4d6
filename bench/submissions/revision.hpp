// A solver as a git commit has it.

#pragma once

#include "bench/submissions/submission.hpp"
#include "bench/system/git.hpp"

namespace ladder {

/// Gives the submission the file or the folder at this path from the repository's top. False if the
/// commit has none.
bool open_revision(const Repository& repository, const std::string& commit,
                   const std::filesystem::path& path, Submission& submission);

/// Where the working tree would have the PATH of REVISION:PATH. Throws InputError.
std::filesystem::path working_path_of(const std::string& argument,
                                      const std::filesystem::path& folder);

/// The same for REVISION:PATH, as git reads that in the folder. A file that has been renamed since
/// is found under its old name. Throws InputError.
void open_revision(const std::string& argument, const std::filesystem::path& folder,
                   Submission& submission);

}  // namespace ladder
