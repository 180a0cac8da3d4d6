// A user's source files, and which of them is the solution.
#pragma once

#include "bench/languages/language.hpp"
#include "bench/submissions/origin.hpp"
#include "bench/system/temporary_folder.hpp"

namespace ladder {

struct Submission {
  std::string name;
  Origin origin;
  Command arguments;  ///< What names it to `check`.
  Assignment assignment;
  bool is_trusted = false;

  std::filesystem::path folder;  ///< Of its own files. This and the next three are absolute.
  std::filesystem::path file;    ///< The one with the entry point.
  Paths helpers;                 ///< The source files that it needs, where they are its alone.
  Paths withheld;                ///< Others' files in the folder.
  std::filesystem::path shown_folder;  ///< What messages call the folder.
  std::filesystem::path flags_folder;  ///< For a revision, its copy of the working folder.
  std::vector<std::shared_ptr<TemporaryFolder>> unpacked;  ///< It lies in these.

  Outcome trouble;  ///< Why it has no file to run.
  Words notes;
};

/// Whether the file is source, or an executable.
bool is_code(const std::filesystem::path& file);

/// Such as "C++, Python".
std::string language_names();

/// Sets the file and the helpers from what its folder holds, or else its trouble.
void choose_solution(Submission& submission);

}  // namespace ladder
