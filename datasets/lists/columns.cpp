#include "datasets/lists/columns.hpp"

#include <numeric>

#include "datasets/input_error.hpp"

namespace ladder {
namespace {

std::string name_all(const std::vector<Column>& columns, const std::vector<std::size_t>& chosen) {
  constexpr std::size_t most_shown = 8;
  std::string names;
  for (std::size_t i = 0; i < std::min(chosen.size(), most_shown); ++i) {
    if (i > 0) names += i + 1 == chosen.size() ? " and " : ", ";
    names += fmt::format("\"{}\"", printable(columns[chosen[i]].name, 30));
  }
  return chosen.size() > most_shown ? names + " and more" : names;
}

}  // namespace

bool Column::looks_like_words() const {
  std::size_t filled = 0;
  std::size_t words = 0;
  for (const std::string& value : values) {
    filled += trim(value).empty() ? 0 : 1;
    words += is_word(trim(value)) ? 1 : 0;
  }
  return words > 0 && 2 * words >= filled;
}

std::size_t choose_column(const std::vector<Column>& columns, const std::string& wanted,
                          std::string_view file) {
  if (columns.empty()) throw InputError("{}: no words found", file);
  std::vector<std::size_t> all(columns.size());
  std::iota(all.begin(), all.end(), 0);
  if (!wanted.empty()) {
    for (const std::size_t index : all) {
      if (fold(columns[index].name) == fold(wanted)) return index;
    }
    for (const std::size_t index : all) {
      if (std::to_string(index + 1) == wanted) return index;
    }
    throw InputError(R"({}: --column "{}" is not there; the columns are {})", file,
                     printable(wanted), name_all(columns, all));
  }
  if (columns.size() == 1) return 0;
  std::vector<std::size_t> likely = all;
  std::erase_if(likely, [&](std::size_t index) { return !columns[index].looks_like_words(); });
  std::vector<std::size_t> named = likely;
  std::erase_if(named, [&](std::size_t index) { return fold(columns[index].name) != "word"; });
  if (named.size() == 1) return named.front();
  if (likely.size() == 1) return likely.front();
  if (likely.empty()) {
    throw InputError("{}: no column is mostly words; choose one of {} with --column", file,
                     name_all(columns, all));
  }
  throw InputError("{}: columns {} {} look like words; choose one with --column", file,
                   name_all(columns, likely), likely.size() == 2 ? "both" : "all");
}

}  // namespace ladder
