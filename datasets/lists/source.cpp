// A list in JavaScript, TypeScript or Python: the strings that stand alone between commas and
// brackets, other than a call's arguments, and the fields of a string that is split. Each variable
// is a column.

#include <algorithm>
#include <cctype>
#include <utility>

#include "datasets/input_error.hpp"
#include "datasets/lists/columns.hpp"
#include "datasets/lists/list_format.hpp"

namespace ladder {
namespace {

class SourceScanner {
 public:
  explicit SourceScanner(std::string_view text) : rest_(text) {}

  std::vector<Column> lists() && {
    for (skip_blanks(); !rest_.empty(); skip_blanks()) {
      const char next = rest_.front();
      if (next == '"' || next == '\'' || next == '`') {
        take_string();
      } else if (is_in_name(next)) {
        last_name_ = take(
            static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_in_name) - rest_.begin()));
      } else {
        take_sign(take(1).front());
      }
      before_ = is_in_name(next) ? 'a' : next;
    }
    return std::move(lists_);
  }

 private:
  static bool is_in_name(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_';
  }
  static bool is_one_of(char sign, std::string_view signs) {
    return signs.find(sign) != std::string_view::npos;
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void skip_blanks() {
    while (!rest_.empty()) {
      if (rest_.starts_with("/*")) {
        take(rest_.find("*/"));
        take(2);
      } else if (rest_.starts_with("//") || rest_.starts_with('#')) {
        take(rest_.find_first_of("\r\n"));
      } else if (is_one_of(rest_.front(), " \t\r\n")) {
        is_named_ = take(1).find_first_of("\r\n") != 0 && is_named_;
      } else {
        return;
      }
    }
  }

  void take_sign(char sign) {
    if (is_one_of(sign, "=:") && holds_list_.size() <= 1 && !std::exchange(is_named_, true))
      variable_ = last_name_;
    if (is_one_of(sign, "[{(")) {
      const bool follows_value =
          is_one_of(before_, "a)]") && last_name_ != "default" && last_name_ != "return";
      holds_list_.push_back(!follows_value);
    }
    if (is_one_of(sign, "]})") && holds_list_.size() > 1) holds_list_.pop_back();
  }

  void take_string() {
    const std::string_view quote = take(rest_.starts_with(std::string(3, rest_.front())) ? 3 : 1);
    const bool is_one_line = quote == "'" || quote == "\"";
    std::size_t size = 0;
    while (size < rest_.size() && !rest_.substr(size).starts_with(quote) &&
           !(is_one_line && is_one_of(rest_[size], "\r\n")))
      size += rest_[size] == '\\' ? 2 : 1;
    std::string_view value = take(size);
    take(quote.size());
    const std::string_view variable = variable_;
    skip_blanks();
    if (rest_.starts_with(".split") || rest_.starts_with(".trim().split") ||
        rest_.starts_with(".strip().split")) {
      while (!value.empty()) add(variable, take_field(value));
    } else if (holds_list_.back() && is_one_of(before_, "[{(,") &&
               (rest_.empty() || is_one_of(rest_.front(), "]}),"))) {
      add(variable, value);
    }
  }

  void add(std::string_view variable, std::string_view value) {
    if (lists_.empty() || lists_.back().name != variable) lists_.push_back({std::string(variable)});
    lists_.back().values.emplace_back(value);
  }

  std::string_view rest_;
  char before_ = '[';                   ///< The last sign, or 'a' for a name.
  std::vector<bool> holds_list_{true};  ///< For the file, and each bracket that is open.
  std::string_view last_name_;
  std::string_view variable_;
  bool is_named_ = false;  ///< Whether this line has named its variable.
  std::vector<Column> lists_;
};

void read_source(const ListFile& file, Entries& entries) {
  const std::vector<Column> lists = SourceScanner(file.text).lists();
  const Column& chosen = lists[choose_column(lists, file.column, entries.file())];
  if (!chosen.name.empty()) entries.remark(fmt::format("took \"{}\"", printable(chosen.name)));
  for (const std::string& value : chosen.values) entries.add(value);
}

}  // namespace

ListFormat source_format() {
  return {.name = "source",
          .read = read_source,
          .has_columns = true,
          .other_extensions = {"js", "mjs", "cjs", "jsx", "ts", "tsx", "py"}};
}

}  // namespace ladder
