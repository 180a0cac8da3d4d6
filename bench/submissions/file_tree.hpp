// Files as the disk has them. A commit's are read through the same calls, so that one function can
// say what a solver is made of in either.
#pragma once

#include "bench/system/files.hpp"
#include "datasets/text.hpp"

namespace ladder {

/// Reading or copying a larger file is not worth it, so it is known by its size and date.
inline constexpr std::uintmax_t largest_small_file = std::uintmax_t{1} << 20U;

/// All paths are absolute.
class FileTree {
 public:
  enum class Kind : std::uint8_t { none, file, folder, unreadable };

  virtual ~FileTree() = default;

  /// In no order, and without a look at each, since there may be very many.
  [[nodiscard]] virtual Words names_in(const std::filesystem::path& folder) const;

  /// A link counts only if it leads to a file in `root` that is not hidden. A link to a folder may
  /// lead round in a circle, so it is `none`.
  [[nodiscard]] virtual Kind kind_of(const std::filesystem::path& path,
                                     const std::filesystem::path& root) const;

  /// Past any links. Nothing if there is no such file or folder.
  [[nodiscard]] virtual std::optional<std::filesystem::path> real_path(
      const std::filesystem::path& path) const;

  /// Empty unless the file is source or a script.
  [[nodiscard]] virtual std::string source_of(const std::filesystem::path& file) const;

  /// Changes whenever the file does.
  [[nodiscard]] virtual std::string digest_of(const std::filesystem::path& file) const;
};

}  // namespace ladder
