// Zip files and their like.

#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <set>

#include "datasets/input_error.hpp"

namespace ladder {

/// What is wrong with an archive itself, and not with the place that it is unpacked to.
struct BadArchive : InputError {
  using InputError::InputError;
};

/// By its name.
bool is_archive(const std::filesystem::path& file);

/// Its name less the ending that makes it an archive.
std::string archive_stem(const std::filesystem::path& file);

/// How much may be unpacked, from one archive or several.
struct Allowance {
  std::uint64_t most_bytes = 0;
  std::uint64_t bytes = 0;  ///< So far.
};

/// Writes the archive's files and folders into the folder, less its links and any path with a part
/// that is `unwanted`. Returns where those links and parts would have been. Throws BadArchive,
/// without the archive's name, if it is damaged, is too large, or has a path that leaves the
/// folder.
std::set<std::filesystem::path> unpack(const std::filesystem::path& file,
                                       const std::filesystem::path& folder, Allowance& allowance,
                                       const std::function<bool(const std::string&)>& unwanted);

}  // namespace ladder
