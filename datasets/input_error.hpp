#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>

namespace ladder {

/// Something that the user can put right. The message says what, where and how.
class InputError : public std::runtime_error {
 public:
  template <class... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Throws an InputError that offers the nearest of the names, or all of them if none is near.
[[noreturn]] void unknown_name(std::string_view what, std::string_view name,
                               const std::vector<std::string_view>& names);

/// The row of a table with this `name`.
const auto& find_named(std::string_view what, const auto& table, std::string_view name) {
  std::vector<std::string_view> names;
  for (const auto& row : table) {
    if (row.name == name) return row;
    names.emplace_back(row.name);
  }
  unknown_name(what, name, names);
}

/// Refuses a stored format that is newer than this release reads.
void require_version(std::string_view where, std::string_view format, long long version,
                     int newest);

}  // namespace ladder
