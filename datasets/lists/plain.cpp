// Plain text: each line's first field, or every field if there is only one line. In a list whose
// lines start with a number, such as a rank or a throw of dice, it is the first field after that.

#include "datasets/input_error.hpp"
#include "datasets/lists/list_format.hpp"

namespace ladder {
namespace {

/// Takes lines off the front, up to and including the first that is not empty or a comment.
std::string_view take_content_line(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty() && line.front() != '#' && !line.starts_with(";;;")) return line;
  }
  return {};
}

bool has_content(std::string_view text) { return !take_content_line(text).empty(); }

/// What follows the numbers at the start of a line; nothing if there are none.
std::string_view after_numbers(std::string_view line) {
  std::string_view after;
  while (!line.empty() && line.front() >= '0' && line.front() <= '9' &&
         take_field(line).find_first_not_of("0123456789.:)%-e") == std::string_view::npos)
    after = line;
  return after;
}

bool is_numbered(std::string_view text) {
  int balance = 0;
  for (int lines = 0; lines < 200 && has_content(text); ++lines)
    balance += after_numbers(take_content_line(text)).empty() ? -1 : 1;
  return balance > 0;
}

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

void read_numbered(std::string_view text, Entries& entries) {
  while (has_content(text)) {
    const std::string_view line = take_content_line(text);
    const std::string_view after = after_numbers(line);
    after.empty() ? entries.skip_unnumbered(line) : entries.add_first_field(after);
  }
  entries.remark("ignored the number before each word");
}

void read_plain(const ListFile& file, Entries& entries) {
  std::string_view after_first = file.text;
  take_content_line(after_first);
  if (is_numbered(after_first)) return read_numbered(file.text, entries);
  std::string_view text = without_title(file.text, entries);
  std::string_view line = take_content_line(text);
  if (has_content(text)) {
    for (; !line.empty(); line = take_content_line(text)) entries.add_first_field(line);
  } else {
    if (line.starts_with('[') && line.ends_with(']')) line = line.substr(1, line.size() - 2);
    while (!line.empty()) entries.add(take_field(line));
  }
}

}  // namespace

ListFormat plain_format() {
  return {.name = "text", .read = read_plain, .other_extensions = {"txt", "plain"}};
}

}  // namespace ladder
