#pragma once

#include "bench/submissions/submission.hpp"

namespace ladder {

/// Throws InputError, which names --trust, if this kernel cannot confine a process.
void require_confinement();

/// Relative to its folder.
Paths own_files(const Submission& submission);

/// Where a submission is built and run, with a copy of its own files. A trusted one that is no
/// student's stays where it is, unless its task has files.
class PrivateFolder {
 public:
  explicit PrivateFolder(const Submission& submission);

  /// With no entry point yet.
  Job job(const Conditions& conditions);
  Workplace workplace();

  [[nodiscard]] bool is_own(const std::filesystem::path& file) const {
    return is_within(file, own_);
  }

  /// With the paths in it as the user knows them.
  [[nodiscard]] std::string as_shown(std::string text) const;
  /// A sentence; empty if there were none.
  [[nodiscard]] std::string denials() const;

 private:
  [[nodiscard]] std::filesystem::path place_of(const std::filesystem::path& file) const;

  const Submission& submission_;
  TemporaryFolder root_;
  std::filesystem::path own_;
  std::optional<Confinement> confinement_;
};

}  // namespace ladder
