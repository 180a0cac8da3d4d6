#include "datasets/lists/word_list.hpp"

#include "datasets/input_error.hpp"
#include "datasets/lists/list_format.hpp"
#include "datasets/text_file.hpp"

namespace ladder {
namespace {

const ListFormat& choose_format(std::string_view text, const std::filesystem::path& path,
                                const ListOptions& options) {
  if (!options.format.empty()) {
    const std::string name = fold(options.format);
    return find_named("format", list_formats(), name == "txt" || name == "plain" ? "text" : name);
  }
  const std::string extension = fold(path.extension().string());
  for (const ListFormat& format : list_formats()) {
    if (extension == fmt::format(".{}", format.name)) return format;
  }
  // A judge's ["hot","dot"] is often pasted into a text file.
  text = trim(text);
  const bool pasted_json = (text.starts_with('[') || text.starts_with('{')) &&
                           trim(text.substr(1)).find_first_of("\"[{]") == 0;
  return find_named("format", list_formats(), pasted_json ? "json" : "text");
}

}  // namespace

const Words& WordList::of_length(std::size_t length) const {
  static const Words none;
  const auto found = by_length.find(length);
  return found == by_length.end() ? none : found->second;
}

Dictionary WordList::dictionary(std::size_t length) const {
  try {
    return Dictionary(of_length(length));
  } catch (const std::invalid_argument& error) {
    throw InputError("{}: at length {}, {}", name, length, error.what());
  }
}

Finder WordList::finder(std::optional<std::size_t> length) const {
  try {
    if (length) return Finder(of_length(*length));
    Words all;
    for (const auto& [letters, words] : by_length)
      all.insert(all.end(), words.begin(), words.end());
    return Finder(all);
  } catch (const std::invalid_argument& error) {
    throw InputError("{}: {}", name, error.what());
  }
}

WordList parse_word_list(std::string_view text, const std::filesystem::path& path,
                         const ListOptions& options) {
  const ListFormat& format = choose_format(text, path, options);
  Entries entries(display_name(path));
  if (!options.column.empty() && !format.has_columns) {
    throw InputError(
        "{}: --column is for CSV, TSV and JSON, and this is read as {}; name the "
        "format with --format",
        entries.file(), format.name);
  }
  format.read(text, options.column, entries);
  return std::move(entries).finish();
}

WordList read_word_list(const std::filesystem::path& path, const ListOptions& options) {
  return parse_word_list(read_text(path, options.encoding), path, options);
}

}  // namespace ladder
