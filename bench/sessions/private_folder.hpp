#pragma once

#include "bench/submissions/makeup.hpp"

namespace ladder {

/// Throws InputError, which names --trust, if this kernel cannot confine a process.
void require_confinement();

/// Where a submission is built and run, with a copy of its own files. A trusted one that is no
/// student's stays where it is, unless its task has files.
class PrivateFolder {
 public:
  /// Both must outlive it.
  PrivateFolder(const Submission& submission, const Makeup& makeup);

  /// With no entry point yet.
  Job job(const Conditions& conditions);
  Workplace workplace();

  /// Where it has one of the files of its makeup.
  [[nodiscard]] std::filesystem::path place_of(const std::filesystem::path& file) const;
  /// Whether it runs on the user's own files, and not on a copy.
  [[nodiscard]] bool is_in_place() const { return own_ == makeup_.top; }

  /// With the paths in it as the user knows them.
  [[nodiscard]] std::string as_shown(std::string text) const;
  /// For a revision: names a file that it tried to read, and that only the working tree has.
  [[nodiscard]] std::string obstacle() const;
  /// A sentence; empty if there were none.
  [[nodiscard]] std::string denials() const;

 private:
  void copy_own_files();
  void confine();

  const Submission& submission_;
  const Makeup& makeup_;
  TemporaryFolder root_;
  std::filesystem::path own_;
  std::filesystem::path shown_top_;  ///< What messages call `own_`.
  std::optional<Confinement> confinement_;
};

}  // namespace ladder
