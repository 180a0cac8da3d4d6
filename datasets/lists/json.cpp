// JSON: an array, the one list of words inside an object or an array of records, or else an
// object's keys. It is read as events, so that depth is refused at once and no tree is built.

#include <unordered_map>

#include <nlohmann/json.hpp>

#include "datasets/input_error.hpp"
#include "datasets/lists/columns.hpp"
#include "datasets/lists/list_format.hpp"

namespace ladder {
namespace {

using json = nlohmann::ordered_json;

/// Files each value that is inside an array under its path, such as "entries.word".
class ListCollector final : public json::json_sax_t {
 public:
  explicit ListCollector(std::string file) : file_(std::move(file)) {}

  std::vector<Column> lists;
  Column keys{.name = "keys"};  ///< Of the outermost object.

  bool null() override { return add("(null)"); }
  bool boolean(bool value) override { return add(value ? "(true)" : "(false)"); }
  bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override { return add(text); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (levels_.size() == 1) keys.values.push_back(name);
    levels_.back().step = printable(name);
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const json::exception& error) override {
    const std::string_view what = error.what();
    throw InputError("{}: not valid JSON: {}", file_,
                     printable(what.substr(what.find(' ') + 1), 200));
  }

 private:
  struct Level {
    bool is_array = false;
    bool inside_array = false;
    std::string step;  ///< The current key, or the position in a row.
    std::size_t position = 0;
  };

  bool open(bool is_array) {
    if (levels_.size() == 64) throw InputError("{}: JSON nested more than 64 deep", file_);
    advance();
    levels_.push_back({.is_array = is_array, .inside_array = in_list()});
    return true;
  }

  bool close() {
    levels_.pop_back();
    return true;
  }

  [[nodiscard]] bool in_list() const {
    return !levels_.empty() && (levels_.back().is_array || levels_.back().inside_array);
  }

  // An array inside an array is a row, whose positions are columns.
  void advance() {
    if (levels_.empty() || !levels_.back().is_array || !levels_.back().inside_array) return;
    levels_.back().step = std::to_string(++levels_.back().position);
  }

  bool add(const std::string& value) {
    if (!in_list()) return true;
    if (++values_ > max_entries) throw InputError("{}: more than 100 million entries", file_);
    advance();
    std::string path;
    for (const Level& level : levels_) {
      if (!level.step.empty()) path += (path.empty() ? "" : ".") + level.step;
    }
    const auto [place, is_new] = places_.try_emplace(path, lists.size());
    if (is_new) lists.push_back({.name = path});
    lists[place->second].values.push_back(value);
    return true;
  }

  std::string file_;
  std::vector<Level> levels_;
  std::unordered_map<std::string, std::size_t> places_;
  std::size_t values_ = 0;
};

void read_json(const ListFile& file, Entries& entries) {
  ListCollector collector(entries.file());
  json::sax_parse(file.text, &collector, json::input_format_t::json, true,
                  /*ignore_comments=*/true);
  std::vector<Column>& lists = collector.lists;
  // Keys are a choice unless one list stands out, as in {"about": "...", "words": [...]}.
  const bool one_list = std::ranges::count_if(lists, &Column::looks_like_words) == 1;
  if (!collector.keys.values.empty() && (!one_list || file.column == collector.keys.name)) {
    lists.insert(lists.begin(), std::move(collector.keys));
  }
  const Column& chosen = lists[choose_column(lists, file.column, entries.file())];
  if (!chosen.name.empty()) entries.remark(fmt::format("took \"{}\"", chosen.name));
  for (const std::string& value : chosen.values) entries.add(value);
}

}  // namespace

ListFormat json_format() { return {.name = "json", .read = read_json, .has_columns = true}; }

}  // namespace ladder
