#include "datasets/lists/delimited.hpp"

#include <array>
#include <cmath>
#include <span>
#include <utility>

#include <boost/algorithm/string/erase.hpp>

#include "datasets/input_error.hpp"
#include "datasets/lists/columns.hpp"

namespace ladder {
namespace {

std::vector<Column> columns_of(const std::vector<Row>& rows, std::size_t first_row) {
  std::vector<Column> columns(std::ranges::max(rows, {}, &Row::size).size());
  for (std::size_t i = 0; i < columns.size(); ++i) columns[i].name = std::to_string(i + 1);
  for (const Row& row : std::span(rows).subspan(first_row)) {
    for (std::size_t i = 0; i < row.size(); ++i) columns[i].values.push_back(row[i]);
  }
  return columns;
}

bool is_number(std::string_view cell) {
  return cell.find_first_of("0123456789") != std::string_view::npos &&
         cell.find_first_not_of("0123456789+-.,%eE ") == std::string_view::npos;
}

/// A number, a rough one such as "<5" or "12k", or a mark for one that is missing. None is a
/// heading.
bool is_a_value(std::string_view cell) {
  constexpr std::array missing{"n/a",     "na",  "n.a.", "nan", "null", "none", "nil", "unknown",
                               "missing", "tbd", "\\n",  "-",   "--",   "–",    "—",   "?"};
  const std::string folded = fold(cell);
  const bool is_a_spreadsheets_error =
      folded == "#n/a" ||
      (folded.starts_with('#') && folded.find_first_of("!?") != std::string::npos);
  std::string bare = folded;
  bare.erase(0, bare.find_first_not_of("<>=~$"));
  if (bare.ends_with('k') || bare.ends_with('m')) bare.pop_back();
  return is_number(bare) || is_a_spreadsheets_error || std::ranges::count(missing, folded) > 0;
}

bool names_words(const Row& row, const std::string& wanted) {
  constexpr std::array usual_names{"word", "words", "lemma", "ngram", "headword"};
  return std::ranges::any_of(row, [&](const std::string& cell) {
    if (cell.empty() || is_number(cell)) return false;
    return fold(cell) == fold(wanted) || (std::ranges::count(usual_names, fold(cell)) > 0 &&
                                          std::ranges::none_of(row, is_a_value));
  });
}

bool has_text_above_numbers(const Row& row, const std::vector<Column>& below) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    const Words& values = below[i].values;
    // Whatever stands among the numbers further down is no heading either.
    if (!row[i].empty() && !is_a_value(row[i]) && std::ranges::count(values, row[i]) == 0 &&
        2 * std::ranges::count_if(values, is_number) > std::ssize(values))
      return true;
  }
  return false;
}

/// Takes one or two rows of headings off the top, and returns the one that names the columns.
Row take_header(std::vector<Row>& rows, const std::string& wanted) {
  const std::vector<Column> below = columns_of(rows, 1);
  const bool first_names = names_words(rows[0], wanted);
  const bool two_rows = rows.size() > 2 && std::ranges::none_of(rows[0], is_number) &&
                        std::ranges::none_of(rows[1], is_number) &&
                        (has_text_above_numbers(rows[1], columns_of(rows, 2)) ||
                         (!first_names && rows[1].size() > 1 && names_words(rows[1], wanted)));
  if (!two_rows && !first_names && !has_text_above_numbers(rows[0], below)) return {};
  Row header = rows[two_rows && !first_names ? 1 : 0];
  rows.erase(rows.begin(), rows.begin() + (two_rows ? 2 : 1));
  return header;
}

/// Tells a row of totals from the word "total" by its numbers.
class Sums {
 public:
  /// False if it is the total of the rows before it.
  bool add(const Row& row, std::string_view word) {
    const bool may_be_total =
        word.size() == std::string_view("total").size() && fold(word) == "total";
    sums_.resize(std::max(sums_.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (!is_number(row[i])) continue;
      const double number = std::strtod(boost::erase_all_copy(row[i], ",").c_str(), nullptr);
      if (may_be_total && rows_ > 1 && sums_[i] > 0 &&
          std::abs(number - sums_[i]) <= sums_[i] / 200)
        return false;
      sums_[i] += number;
    }
    ++rows_;
    return true;
  }

 private:
  std::vector<double> sums_;
  std::size_t rows_ = 0;
};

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
  for (std::size_t titles = count_titles(rows); titles > 0; --titles) {
    entries.remark(fmt::format("took \"{}\" for a title", printable(rows.front().front(), 40)));
    rows.erase(rows.begin());
  }
  if (rows.size() == 1 && column.empty()) {
    for (const std::string& cell : rows.front()) entries.add(cell);
    return;
  }

  const Row header = take_header(rows, column);
  if (rows.empty()) return;
  const bool has_header = !header.empty();
  std::vector<Column> columns = columns_of(rows, 0);
  columns.resize(std::max(columns.size(), header.size()));
  for (std::size_t i = 0; i < header.size(); ++i) {
    if (!header[i].empty()) columns[i].name = header[i];
  }
  const std::size_t chosen = choose_column(columns, column, entries.file());
  if (has_header || columns.size() > 1) {
    entries.remark(fmt::format("took column \"{}\"{}", printable(columns[chosen].name, 30),
                               has_header ? " below its header" : ", with no header"));
  }
  Sums sums;
  const auto add = [&](const Row& row) {
    const std::string_view word = chosen < row.size() ? std::string_view(row[chosen]) : "";
    sums.add(row, word) ? entries.add(word) : entries.remark("left out a row of totals");
  };
  std::ranges::for_each(rows, add);
  for (Row row = reader.next(); !row.empty(); row = reader.next()) add(row);
}

}  // namespace ladder
