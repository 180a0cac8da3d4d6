// A user's source files, and which of them is the solution.
#pragma once

#include "bench/languages/language.hpp"
#include "bench/submissions/commit_files.hpp"
#include "bench/submissions/origin.hpp"
#include "bench/submissions/variant.hpp"
#include "bench/system/temporary_folder.hpp"

namespace ladder {

/// Which files a solver is given.
enum class Reach : std::uint8_t {
  folder,  ///< It is a folder, or a student's uploads: all that this holds.
  beside,  ///< It is a file: what lies beside it, and what it needs from its project.
  itself   ///< It is a file that may lie among classmates' work: nothing else.
};

struct Submission {
  std::string name;
  Origin origin;
  Command arguments;  ///< What names it to `check`.
  Assignment assignment;
  bool is_trusted = false;
  Variant variant;

  std::filesystem::path folder;  ///< Of its own files. This and the next three are absolute.
  std::filesystem::path file;    ///< The one with the entry point.
  Paths helpers;                 ///< The source files that it needs, where they are its alone.
  Paths withheld;                ///< The files and folders of other solvers.
  std::filesystem::path shown_folder;  ///< What messages call the folder.
  Reach reach = Reach::folder;
  std::shared_ptr<const CommitFiles> commit;  ///< For a revision, where all of those lie.
  std::vector<std::shared_ptr<TemporaryFolder>> unpacked;  ///< It lies in these.

  /// Of several in its file under one name, from 0. Nothing: the last, as an interpreter would take
  /// it.
  std::optional<std::size_t> attempt;

  Outcome trouble;  ///< Why it has no file to run.
  Words notes;

  [[nodiscard]] const FileTree& tree() const {
    static const FileTree disk;
    return commit ? *commit : disk;
  }
};

/// Its language's, with the compiler of its variant. Its file must be source.
Tools tools_of_source(const Submission& submission);

/// Whether the file is source, or an executable.
bool is_code(const std::filesystem::path& file);

/// Such as "C++, Python".
std::string language_names();

/// Sets the file and the helpers from what its folder holds, or else its trouble.
void choose_solution(Submission& submission);

}  // namespace ladder
