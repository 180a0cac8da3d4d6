#include "bench/report/layout.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

#include "datasets/text.hpp"

namespace ladder {
std::string table(const std::vector<Row>& rows, std::size_t left) {
  if (rows.empty()) return {};
  constexpr std::size_t gap = 2;
  constexpr std::size_t narrowest = 12;  // A column that is wrapped still fits most words.
  std::vector<std::size_t> widths(std::ranges::max(rows, {}, &Row::size).size());
  const auto ends_early = [&](const Row& row, std::size_t at) {
    return row.size() < widths.size() && at + 1 == row.size();
  };
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size() && !ends_early(row, i); ++i)
      widths[i] = std::max(widths[i], count_letters(row[i]));
  }
  const bool ends_in_text = widths.size() > 1 && left >= widths.size();
  if (ends_in_text) widths.back() = std::min(widths.back(), room_for_last_text);
  const std::size_t others =
      std::reduce(widths.begin() + 1, widths.end(), gap * (widths.size() - 1));
  widths[0] = std::min(widths[0], terminal_width - std::min(others, terminal_width - narrowest));

  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (ends_early(row, i) || (ends_in_text && i + 1 == row.size())) {
        const std::size_t indent = count_letters(line);
        line = wrapped(line.append(row[i]), indent);
      } else if (count_letters(row[i]) > widths[i]) {
        text += row[i] + '\n';
        line.append(widths[i] + gap, ' ');
      } else {
        const std::string padding(widths[i] - count_letters(row[i]), ' ');
        line.append(i < left ? row[i] + padding : padding + row[i]).append(gap, ' ');
      }
    }
    text.append(line, 0, line.find_last_not_of(" \n") + 1).push_back('\n');
  }
  return text;
}

std::string wrapped(std::string_view text, std::size_t indent) {
  std::string lines;
  std::size_t column = 0;
  while (!text.empty()) {
    // A word with the spaces before it.
    std::string_view word = text.substr(0, text.find(' ', text.find_first_not_of(' ')));
    text.remove_prefix(word.size());
    if (column > indent && column + count_letters(word) > terminal_width) {
      lines.append(1, '\n').append(indent, ' ');
      column = indent;
      word = trim(word);
    }
    lines += word;
    column += count_letters(word);
  }
  return lines + '\n';
}

std::string indented(std::string_view output, std::size_t longest_line) {
  Words lines;
  while (!trim(output).empty()) {
    std::string line(take_line(output));
    std::ranges::replace(line, '\t', ' ');
    if (!lines.empty() || !trim(line).empty()) lines.push_back(std::move(line));
  }
  std::size_t margin = std::string::npos;
  for (const std::string& line : lines) margin = std::min(margin, line.find_first_not_of(' '));
  std::string text;
  for (const std::string_view line : lines)
    text += fmt::format("    {}\n",
                        printable(line.substr(std::min(margin, line.size())), longest_line));
  return text;
}

std::string some_of(const Words& words, std::size_t most) {
  const auto shown = std::span(words).first(std::min(most, words.size()));
  const std::string text = fmt::to_string(fmt::join(shown, " "));
  return shown.size() == words.size() ? text
                                      : fmt::format("{} and {} more", text, words.size() - most);
}

std::string shell_quoted(std::string_view text) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos)
    return std::string(text);
  return fmt::format("'{}'", boost::replace_all_copy(std::string(text), "'", R"('\'')"));
}

}  // namespace ladder
