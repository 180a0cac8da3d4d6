// Reads a git repository. Nothing here touches its working tree or its index.

#pragma once

#include <map>
#include <memory>
#include <optional>

#include "bench/system/child.hpp"
#include "bench/system/files.hpp"

namespace ladder {

/// As git shows it.
inline std::string short_hash(const std::string& commit) { return commit.substr(0, 7); }

/// A file, a link, a folder or a submodule, as git stores it.
struct GitObject {
  std::string mode;
  std::string id;

  [[nodiscard]] bool is_folder() const { return mode == "040000" || is_submodule(); }
  [[nodiscard]] bool is_submodule() const { return mode == "160000"; }
  [[nodiscard]] bool is_link() const { return mode == "120000"; }
  [[nodiscard]] bool is_executable() const { return mode == "100755"; }
};

/// By name, or by path from the repository's top.
using GitObjects = std::map<std::string, GitObject>;

/// Each call throws InputError with git's own message.
class Repository {
 public:
  /// The one that has this folder.
  explicit Repository(const std::filesystem::path& folder);

  /// Of its working tree.
  [[nodiscard]] const std::filesystem::path& top() const { return top_; }
  /// A path that starts from that folder, as one from the repository's top.
  [[nodiscard]] std::filesystem::path from_top(const std::filesystem::path& path) const;
  /// Where git keeps its own files.
  [[nodiscard]] std::filesystem::path store() const;
  [[nodiscard]] bool is_shallow() const;

  /// Its whole hash. Nothing if there is no such commit.
  [[nodiscard]] std::optional<std::string> commit_of(const std::string& revision) const;
  /// Along first parents, from the newest. A lone revision has all that come before it.
  [[nodiscard]] Words commits_in(const std::string& range) const;
  /// The newest at or before the revision, along first parents, that changed the path.
  [[nodiscard]] std::optional<std::string> last_change(const std::string& revision,
                                                       const std::filesystem::path& path) const;
  /// What a file or a folder of the one commit is called in the other. The same, if git sees no
  /// rename.
  [[nodiscard]] std::filesystem::path name_in(const std::string& other, const std::string& commit,
                                              const std::filesystem::path& path) const;
  /// In the format of `git log`.
  [[nodiscard]] std::string describe(const std::string& commit, const std::string& format) const;

  // These three ask git once for each thing, on any thread.

  /// What a folder, a submodule or a commit holds. Null for a submodule whose commit this clone
  /// lacks. `path` is where it lies, from the top.
  [[nodiscard]] const GitObjects* entries_of(const GitObject& folder,
                                             const std::filesystem::path& path) const;
  [[nodiscard]] const std::string& text_of(const GitObject& file) const;
  /// The working tree's files that git ignores, from the top. A folder stands for all that it
  /// holds.
  [[nodiscard]] const Words& ignored() const;

  /// Writes these files into the folder, as a checkout would.
  void check_out(const GitObjects& files, const std::filesystem::path& into) const;

 private:
  struct Known;

  // NOLINTNEXTLINE(modernize-use-nodiscard): some commands print nothing.
  std::string git(Command arguments, Words variables = {},
                  const std::filesystem::path& input = "/dev/null") const;

  std::filesystem::path top_;
  std::filesystem::path prefix_;
  std::shared_ptr<Known> known_;
};

}  // namespace ladder
