// Text as lines, fields and words.
#pragma once

#include <charconv>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/text.hpp>

namespace ladder {

using Words = std::vector<std::string>;

/// Told how far long work has got. It is called often, so it decides when to show that.
using Progress = std::function<void(std::size_t done)>;

inline constexpr std::size_t max_entries = 100'000'000;

/// The name of the file in messages.
std::string display_name(const std::filesystem::path& path);

/// The text with each byte that cannot be shown as \xNN, so that texts which differ still do.
std::string escaped(std::string_view text);

/// A word that the user typed: folded, and checked to be one. `where` starts the error.
std::string typed_word(std::string_view text, std::string_view where,
                       const std::string& language = {});

/// Throws InputError unless it is empty, or the code of a language. Returns it in lower case.
std::string checked_language(std::string_view code);

std::size_t count_letters(std::string_view text);

/// Without spaces of any kind, or byte order marks, at its ends.
std::string_view trim(std::string_view text);

/// Takes the next field off the front. Fields end at a space of any kind, a comma or a semicolon.
std::string_view take_field(std::string_view& text);

/// Takes the next line off the front, without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// The line of this number, from 1, trimmed. Empty if there is none.
std::string line_of(std::string_view text, std::size_t number);

/// Calls `visit(line, number)` with each line trimmed, leaving out empty lines and # comments.
void for_each_line(std::string_view text, auto visit) {
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty() && line.front() != '#') visit(line, number);
  }
}

/// Nothing unless the whole text is one decimal number.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc{} && end == text.end() ? std::optional(number) : std::nullopt;
}

/// Safe for a terminal, and no longer than so many letters.
std::string printable(std::string_view text, std::size_t max_letters = 60);

/// Drops the later copies of each word, and returns how many that was.
std::size_t drop_duplicates(Words& words);

}  // namespace ladder
