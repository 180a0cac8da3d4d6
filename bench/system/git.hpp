// Reads a git repository. Nothing here touches its working tree or its index.

#pragma once

#include <optional>

#include "bench/system/child.hpp"
#include "bench/system/files.hpp"

namespace ladder {

/// As git shows it.
inline std::string short_hash(const std::string& commit) { return commit.substr(0, 7); }

/// Each call throws InputError with git's own message.
class Repository {
 public:
  /// The one that has this folder.
  explicit Repository(const std::filesystem::path& folder);

  /// A path that starts from that folder, as one from the repository's top.
  [[nodiscard]] std::filesystem::path from_top(const std::filesystem::path& path) const;
  /// Where git keeps its own files.
  [[nodiscard]] std::filesystem::path store() const;
  [[nodiscard]] bool is_shallow() const;

  /// Its whole hash. Nothing if there is no such commit.
  [[nodiscard]] std::optional<std::string> commit_of(const std::string& revision) const;
  /// Along first parents, from the newest. A lone revision has all that come before it.
  [[nodiscard]] Words commits_in(const std::string& range) const;
  /// The newest at or before the revision, along first parents, that changed one of the paths.
  [[nodiscard]] std::optional<std::string> last_change(const std::string& revision,
                                                       const Paths& paths) const;
  /// What a file was called before the commit.
  [[nodiscard]] std::filesystem::path name_before(const std::string& commit,
                                                  const std::filesystem::path& path) const;
  /// In the format of `git log`.
  [[nodiscard]] std::string describe(const std::string& commit, const std::string& format) const;

  /// Writes the commit's files into a folder in this one, and returns that.
  [[nodiscard]] std::filesystem::path check_out(const std::string& commit,
                                                const std::filesystem::path& into) const;

 private:
  // NOLINTNEXTLINE(modernize-use-nodiscard): some commands print nothing.
  std::string git(Command arguments, const Words& variables = {}) const;

  std::filesystem::path top_;
  std::filesystem::path prefix_;
};

}  // namespace ladder
