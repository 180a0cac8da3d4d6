// Plain text: each line's first field, or every field if there is only one line.

#include <fmt/core.h>

#include "datasets/lists/list_format.hpp"

namespace ladder {
namespace {

/// Takes lines off the front, up to and including the first that is not empty or a comment.
std::string_view take_content_line(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty() && line.front() != '#') return line;
  }
  return {};
}

bool has_content(std::string_view text) { return !take_content_line(text).empty(); }

/// A first line of several words above an empty one. A word and its count are not several words.
std::string_view without_title(std::string_view text, Entries& entries) {
  std::string_view rest = text;
  const std::string_view first = take_content_line(rest);
  if (!trim(take_line(rest)).empty() || !has_content(rest)) return text;
  std::string_view fields = first;
  take_field(fields);
  if (fields.find_first_not_of("0123456789.,; \t") == std::string_view::npos) return text;
  entries.remark(fmt::format("took \"{}\" for a title", printable(first, 40)));
  return rest;
}

void read_plain(std::string_view text, const std::string& /*column*/, Entries& entries) {
  text = without_title(text, entries);
  std::string_view rest = text;
  std::string_view first = take_content_line(rest);
  if (has_content(rest)) {
    for_each_line(text, [&](std::string_view line, std::size_t) { entries.add_first_field(line); });
  } else {
    while (!first.empty()) entries.add(take_field(first));
  }
}

}  // namespace

ListFormat plain_format() { return {.name = "text", .read = read_plain}; }

}  // namespace ladder
