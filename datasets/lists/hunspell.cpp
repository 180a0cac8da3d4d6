// Hunspell's .dic: a count, then one stem a line with its affix flags after a slash.

#include "datasets/lists/list_format.hpp"

namespace ladder {
namespace {

void read_hunspell(std::string_view text, const std::string& /*column*/, Entries& entries) {
  bool first = true;
  while (!text.empty()) {
    const std::string_view raw = take_line(text);
    const std::string_view line = trim(raw);
    if (line.empty() || line.starts_with('#') || raw.starts_with('\t')) continue;  // Comments.
    const bool is_count = first && line.find_first_not_of("0123456789") == std::string_view::npos;
    first = false;
    if (!is_count) entries.add_first_field(line.substr(0, line.find('/')));
  }
  entries.remark("took the stems only, without affixes");
}

}  // namespace

ListFormat hunspell_format() { return {.name = "dic", .read = read_hunspell}; }

}  // namespace ladder
