// CSV, with the commas, semicolons or tabs that a spreadsheet's language gave it.

#include <algorithm>
#include <array>

#include "datasets/lists/delimited.hpp"
#include "datasets/lists/list_format.hpp"

namespace ladder {
namespace {

/// The delimiter that is on the most of the first lines, outside quotes. On a tie a comma loses,
/// since it is also the decimal mark wherever semicolons are used.
char likely_delimiter(std::string_view text) {
  constexpr std::string_view delimiters = "\t;,";
  std::array<int, delimiters.size()> lines{};
  bool quoted = false;
  for_each_line(text.substr(0, 1U << 16U), [&](std::string_view line, std::size_t /*number*/) {
    std::array<bool, delimiters.size()> seen{};
    for (const char byte : line) {
      quoted = quoted != (byte == '"');
      const std::size_t which = delimiters.find(byte);
      if (!quoted && which != std::string_view::npos) seen[which] = true;
    }
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i] += seen[i] ? 1 : 0;
  });
  return delimiters[static_cast<std::size_t>(std::ranges::max_element(lines) - lines.begin())];
}

void read_csv(std::string_view text, const std::string& column, Entries& entries) {
  const bool declared = text.starts_with("sep=") && text.size() > 4;  // Excel's hint.
  const char delimiter = declared ? text[4] : likely_delimiter(text);
  if (declared) text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  read_delimited(text, {.delimiter = delimiter}, column, entries);
}

}  // namespace

ListFormat csv_format() { return {.name = "csv", .read = read_csv, .has_columns = true}; }

}  // namespace ladder
