#pragma once

#include <span>

#include "datasets/lists/entries.hpp"

namespace ladder {

struct ListFile {
  std::string_view text;
  const std::filesystem::path& path;
  const std::string& column;
};

struct ListFormat {
  std::string_view name;  ///< The value of --format, and an extension that chooses it.
  void (*read)(const ListFile& file, Entries& entries);
  bool has_columns = false;
  Words other_extensions;
  /// For a format that says what its encoding is. Empty if this file does not.
  std::string (*encoding_of)(const std::filesystem::path& path) = nullptr;
};

/// Generated from the list in datasets/CMakeLists.txt.
std::span<const ListFormat> list_formats();

}  // namespace ladder
