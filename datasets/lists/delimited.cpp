#include "datasets/lists/delimited.hpp"

#include <array>
#include <span>
#include <utility>

#include "datasets/input_error.hpp"
#include "datasets/lists/columns.hpp"

namespace ladder {
namespace {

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
