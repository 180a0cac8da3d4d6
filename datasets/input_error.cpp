#include "datasets/input_error.hpp"

#include <numeric>

#include <fmt/ranges.h>

namespace ladder {
namespace {

std::size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == other[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

void unknown_name(std::string_view what, std::string_view name,
                  const std::vector<std::string_view>& names) {
  const auto distance = [&](std::string_view known) {
    return name.size() > 2 && known.find(name) != std::string_view::npos
               ? 1
               : edit_distance(name, known);
  };
  const auto nearest = std::ranges::min_element(names, {}, distance);
  if (nearest != names.end() && 2 * distance(*nearest) <= nearest->size()) {
    throw InputError(R"(no {} is called "{}"; did you mean "{}"?)", what, name, *nearest);
  }
  throw InputError(R"(no {} is called "{}"; choose from {})", what, name, fmt::join(names, ", "));
}

void require_version(std::string_view where, std::string_view format, long long version,
                     int newest) {
  if (version >= 1 && version <= newest) return;
  throw InputError("{}: {} version {} is not one that this release reads (the newest is {}){}",
                   where, format, version, newest, version > newest ? "; upgrade ladder" : "");
}

}  // namespace ladder
