#pragma once

#include <span>

#include "datasets/lists/entries.hpp"

namespace ladder {

struct ListFormat {
  std::string_view name;  ///< The value of --format, and the extension that chooses it.
  void (*read)(std::string_view text, const std::string& column, Entries& entries);
  bool has_columns = false;
};

/// Generated from the list in datasets/CMakeLists.txt.
std::span<const ListFormat> list_formats();

}  // namespace ladder
