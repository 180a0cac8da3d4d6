#include "bench/submissions/file_tree.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/languages/language.hpp"
#include "bench/submissions/folders.hpp"

namespace ladder {

namespace fs = std::filesystem;

Words FileTree::names_in(const fs::path& folder) const {
  Words names;
  std::error_code unreadable;
  for (const fs::path& path : fs::directory_iterator(folder, unreadable))
    names.push_back(path.filename());
  return names;
}

FileTree::Kind FileTree::kind_of(const fs::path& path, const fs::path& root) const {
  std::error_code missing;
  const fs::file_status status = fs::symlink_status(path, missing);
  if (fs::is_directory(status))
    return ::access(path.c_str(), R_OK | X_OK) == 0 ? Kind::folder : Kind::unreadable;
  if (!fs::is_regular_file(path, missing)) return Kind::none;
  // ".." counts as hidden.
  if (fs::is_symlink(status) && std::ranges::any_of(fs::relative(path, root), is_clutter))
    return Kind::none;
  return ::access(path.c_str(), R_OK) == 0 ? Kind::file : Kind::unreadable;
}

std::optional<fs::path> FileTree::real_path(const fs::path& path) const {
  std::error_code missing;
  fs::path real = fs::canonical(path, missing);
  return missing ? std::nullopt : std::optional(std::move(real));
}

std::string FileTree::source_of(const fs::path& file) const {
  const bool is_source = language_of(file) != nullptr || is_program(file);
  return is_source && fs::file_size(file) <= largest_small_file ? read_file(file) : "";
}

std::string FileTree::digest_of(const fs::path& file) const {
  const std::uintmax_t size = fs::file_size(file);
  const std::string contents =
      size <= largest_small_file
          ? fingerprint_of_file(file)
          : std::to_string(fs::last_write_time(file).time_since_epoch().count());
  return fmt::format("{} {} {}", size, contents, ::access(file.c_str(), X_OK) == 0);
}

}  // namespace ladder
