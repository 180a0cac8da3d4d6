// Tab-separated values. Spreadsheets quote fields, and most other tools leave quotes as plain text.

#include "datasets/lists/delimited.hpp"
#include "datasets/lists/list_format.hpp"

namespace ladder {
namespace {

void read_tsv(const ListFile& file, Entries& entries) {
  const std::string_view text = file.text;
  const bool quotes = text.starts_with('"') || text.find("\t\"") != std::string_view::npos ||
                      text.find("\n\"") != std::string_view::npos;
  read_delimited(text, {.delimiter = '\t', .quotes = quotes}, file.column, entries);
}

}  // namespace

ListFormat tsv_format() { return {.name = "tsv", .read = read_tsv, .has_columns = true}; }

}  // namespace ladder
