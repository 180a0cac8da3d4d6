// A commit's files, with those of its submodules. They seem to lie in a temporary folder, but only
// those that are fetched are written there.
#pragma once

#include "bench/submissions/file_tree.hpp"
#include "bench/system/git.hpp"
#include "bench/system/temporary_folder.hpp"

namespace ladder {

/// A path outside its top is read from the disk. A submodule that this clone lacks is `unreadable`.
class CommitFiles final : public FileTree {
 public:
  CommitFiles(Repository repository, std::string commit)
      : repository_(std::move(repository)), root_{"040000", std::move(commit)} {}

  [[nodiscard]] Words names_in(const std::filesystem::path& folder) const override;
  [[nodiscard]] Kind kind_of(const std::filesystem::path& path,
                             const std::filesystem::path& root) const override;
  [[nodiscard]] std::optional<std::filesystem::path> real_path(
      const std::filesystem::path& path) const override;
  [[nodiscard]] std::string source_of(const std::filesystem::path& file) const override;
  [[nodiscard]] std::string digest_of(const std::filesystem::path& file) const override;

  [[nodiscard]] const std::filesystem::path& top() const { return folder_.path(); }
  /// Where the commit has a path of the working tree, and the other way round. A path that is in
  /// neither stays as it is.
  [[nodiscard]] std::filesystem::path in_commit(const std::filesystem::path& path) const;
  [[nodiscard]] std::filesystem::path in_working_tree(const std::filesystem::path& path) const;

  /// The working tree's files that git ignores, which therefore no commit has.
  [[nodiscard]] Paths ignored() const;

  [[nodiscard]] bool is_executable(const std::filesystem::path& file) const;

  /// Writes these files, and makes these folders.
  void fetch(const Paths& paths) const;

 private:
  struct Place {
    std::filesystem::path path;  ///< From the top.
    GitObject object;
  };

  /// Past any links, as long as those stay in the commit. A path in a submodule that this clone
  /// lacks leads to that submodule.
  [[nodiscard]] std::optional<Place> find(const std::filesystem::path& path,
                                          int links_left = 8) const;
  [[nodiscard]] const GitObjects* entries_of(const Place& place) const;

  Repository repository_;
  GitObject root_;
  TemporaryFolder folder_;
};

}  // namespace ladder
