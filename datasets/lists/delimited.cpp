#include "datasets/lists/delimited.hpp"

#include <array>
#include <span>
#include <utility>

#include <csv.h>

#include "datasets/input_error.hpp"
#include "datasets/lists/columns.hpp"

namespace ladder {
namespace {

using Row = Words;

std::size_t filled_cells(const Row& row) {
  return row.size() - static_cast<std::size_t>(std::ranges::count(row, ""));
}

/// libcsv, a line at a time. Empty rows and # comments are passed over.
class RowReader {
 public:
  RowReader(std::string_view text, Dialect dialect, std::string file)
      : text_(text), file_(std::move(file)) {
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser_, static_cast<unsigned char>(dialect.delimiter));
    csv_set_quote(&parser_, dialect.quotes ? '"' : '\0');
  }
  RowReader(const RowReader&) = delete;
  RowReader& operator=(const RowReader&) = delete;
  ~RowReader() { csv_free(&parser_); }

  /// Empty at the end.
  Row next() {
    const std::size_t first_line = line_ + 1;
    while (!text_.empty()) {
      const std::string line = std::string(take_line(text_)) + '\n';
      ++line_;
      if (!inside_row_ && line.starts_with('#')) continue;
      inside_row_ = !trim(line).empty() || inside_row_;
      if (csv_parse(&parser_, line.data(), line.size(), on_cell, on_row, this) != line.size()) {
        throw InputError("{}:{}: a quote is out of place; inside a field, double it", file_, line_);
      }
      if (inside_row_) continue;
      if (Row row = std::exchange(row_, {}); filled_cells(row) > 0) return row;
    }
    if (inside_row_) throw InputError("{}:{}: a quote is never closed", file_, first_line);
    return {};
  }

 private:
  static void on_cell(void* cell, std::size_t size, void* self) {
    static_cast<RowReader*>(self)->row_.emplace_back(trim({static_cast<char*>(cell), size}));
  }
  static void on_row(int /*terminator*/, void* self) {
    static_cast<RowReader*>(self)->inside_row_ = false;
  }

  csv_parser parser_{};
  std::string_view text_;
  std::string file_;
  std::size_t line_ = 0;
  bool inside_row_ = false;
  Row row_;
};

/// Titles are rows of one cell above a wider table, or of several words above a single column.
void drop_titles(std::vector<Row>& rows, Entries& entries) {
  const bool wide = filled_cells(rows[rows.size() / 2]) > 1 || filled_cells(rows.back()) > 1;
  const auto is_title = [&](const Row& row) {
    const std::string& first = row.front();
    if (filled_cells(row) != 1 || first.empty()) return false;
    return is_word(first) ? wide && row.size() < rows.back().size()
                          : wide || first.find(' ') != std::string::npos;
  };
  while (rows.size() > 1 && is_title(rows.front())) {
    entries.remark(fmt::format("took \"{}\" for a title", printable(rows.front().front(), 40)));
    rows.erase(rows.begin());
  }
}

/// The rows after the first, column by column.
std::vector<Column> columns_below(const std::vector<Row>& rows) {
  std::vector<Column> columns(std::ranges::max(rows, {}, &Row::size).size());
  for (std::size_t i = 0; i < columns.size(); ++i) columns[i].name = std::to_string(i + 1);
  for (const Row& row : std::span(rows).subspan(1)) {
    for (std::size_t i = 0; i < row.size(); ++i) columns[i].values.push_back(row[i]);
  }
  return columns;
}

bool is_number(std::string_view cell) {
  return cell.find_first_of("0123456789") != std::string_view::npos &&
         cell.find_first_not_of("0123456789+-.,%eE ") == std::string_view::npos;
}

/// A header names the wanted column, has a usual name for words, or has text above numbers.
bool is_header(const Row& row, const std::vector<Column>& below, const std::string& wanted) {
  constexpr std::array usual_names{"word", "words", "lemma", "ngram", "headword"};
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string cell = fold(row[i]);
    if (cell.empty() || is_number(cell)) continue;
    if (cell == fold(wanted)) return true;
    const Words& values = below[i].values;
    if (2 * static_cast<std::size_t>(std::ranges::count_if(values, is_number)) > values.size()) {
      return true;
    }
    if (std::ranges::count(usual_names, cell) > 0 && std::ranges::none_of(row, is_number)) {
      return true;
    }
  }
  return false;
}

}  // namespace

void read_delimited(std::string_view text, Dialect dialect, const std::string& column,
                    Entries& entries) {
  constexpr std::size_t sample_size = 5000;
  RowReader reader(text, dialect, entries.file());
  std::vector<Row> rows;
  while (rows.size() < sample_size && !rows.emplace_back(reader.next()).empty()) {
  }
  if (rows.back().empty()) rows.pop_back();
  if (rows.empty()) return;
  drop_titles(rows, entries);
  if (rows.size() == 1 && column.empty()) {
    for (const std::string& cell : rows.front()) entries.add(cell);
    return;
  }

  std::vector<Column> columns = columns_below(rows);
  const Row& first = rows.front();
  const bool has_header = is_header(first, columns, column);
  for (std::size_t i = 0; i < first.size(); ++i) {
    if (!has_header) columns[i].values.push_back(first[i]);
    if (has_header && !first[i].empty()) columns[i].name = first[i];
  }
  const std::size_t chosen = choose_column(columns, column, entries.file());
  if (has_header || columns.size() > 1) {
    entries.remark(fmt::format("took column \"{}\"{}", printable(columns[chosen].name, 30),
                               has_header ? " below its header" : ", with no header"));
  }
  const auto add = [&](const Row& row) { entries.add(chosen < row.size() ? row[chosen] : ""); };
  std::for_each(rows.begin() + (has_header ? 1 : 0), rows.end(), add);
  for (Row row = reader.next(); !row.empty(); row = reader.next()) add(row);
}

}  // namespace ladder
