#include "datasets/text.hpp"

#include <bit>

#include <unicode/uchar.h>
#include <unicode/uloc.h>
#include <unicode/utf8.h>

#include "algorithms/core/word.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// Takes the first code point off the text; negative if it is not UTF-8.
UChar32 take_letter(std::string_view& text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t taken = 0;
  UChar32 letter = 0;
  U8_NEXT(bytes, taken, text.size(), letter);  // NOLINT(bugprone-inc-dec-in-conditions): ICU's
  text.remove_prefix(taken);
  return letter;
}

bool is_space(UChar32 letter) {
  if (letter < 0x80) return letter == ' ' || (letter >= '\t' && letter <= '\r');
  return letter == 0xfeff || letter == 0x200b || u_isUWhiteSpace(letter) != 0;
}

bool is_separator(UChar32 letter) { return is_space(letter) || letter == ',' || letter == ';'; }

/// Takes code points off the front while they pass the test.
std::string_view take_while(std::string_view& text, auto test) {
  const std::string_view whole = text;
  for (std::string_view rest = text; !rest.empty() && test(take_letter(rest));) text = rest;
  return whole.substr(0, whole.size() - text.size());
}

bool is_harmless(UChar32 letter) {
  return letter >= 0 && u_charType(letter) != U_CONTROL_CHAR && U_IS_UNICODE_CHAR(letter);
}

}  // namespace

std::string display_name(const std::filesystem::path& path) {
  return path == "-" ? "standard input" : printable(escaped(path.string()), 1000);
}

std::string checked_language(std::string_view code) {
  std::string language = fold(printable(trim(code)));
  if (!language.empty() && *uloc_getISO3Language(language.c_str()) == '\0')
    throw InputError(R"(no language has the code "{}"; try one such as tr, de or en)", language);
  return language;
}

std::string typed_word(std::string_view text, std::string_view where, const std::string& language) {
  const auto is_plain = [](char byte) { return byte >= 'a' && byte <= 'z'; };
  if (!text.empty() && text.size() <= max_word_length && std::ranges::all_of(text, is_plain))
    return std::string(text);
  std::string word = fold(trim(text), language);
  if (!is_word(word)) {
    throw InputError(R"({}: "{}" is not a word, which has letters only)", where, printable(text));
  }
  if (count_letters(word) > max_word_length) {
    throw InputError(R"({}: "{}" has more than 64 letters)", where, printable(text));
  }
  return word;
}

std::size_t count_letters(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); }));
}

std::string_view trim(std::string_view text) {
  const auto is_plain = [](char byte) { return byte > ' ' && byte <= '~'; };
  if (!text.empty() && is_plain(text.front()) && is_plain(text.back())) return text;
  take_while(text, is_space);
  while (!text.empty()) {
    std::size_t start = text.size() - 1;
    while (start > 0 && U8_IS_TRAIL(text[start])) --start;
    std::string_view last = text.substr(start);
    if (!is_space(take_letter(last))) break;
    text = text.substr(0, start);
  }
  return text;
}

std::string_view take_field(std::string_view& text) {
  take_while(text, is_separator);
  const std::string_view field = take_while(text, [](UChar32 next) { return !is_separator(next); });
  take_while(text, is_separator);
  return field;
}

std::string_view take_line(std::string_view& text) {
  const auto* end =
      std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
  const std::string_view line(text.begin(), end);
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::string escaped(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view before = text;
    const bool is_shown = is_harmless(take_letter(text));
    for (const char byte : before.substr(0, before.size() - text.size()))
      shown += is_shown ? std::string(1, byte)
                        : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return shown;
}

std::string line_of(std::string_view text, std::size_t number) {
  for (; number > 1 && !text.empty(); --number) take_line(text);
  return std::string(trim(take_line(text)));
}

std::string printable(std::string_view text, std::size_t max_letters) {
  std::string shown;
  for (; !text.empty() && max_letters > 0; --max_letters) {
    const std::string_view before = text;
    const bool is_shown = is_harmless(take_letter(text));
    shown += is_shown ? before.substr(0, before.size() - text.size()) : "?";
  }
  return text.empty() ? shown : shown + "...";
}

std::size_t drop_duplicates(Words& words) {
  // Places in a flat table: a node a word would take most of the time that reading a list does.
  std::vector<WordId> slots(std::bit_ceil(2 * words.size()), no_word);
  WordId kept = 0;
  for (std::string& word : words) {
    std::size_t slot = std::hash<std::string>{}(word) & (slots.size() - 1);
    while (slots[slot] != no_word && words[slots[slot]] != word)
      slot = (slot + 1) & (slots.size() - 1);
    if (slots[slot] != no_word) continue;
    slots[slot] = kept;
    words[kept++].swap(word);
  }
  const std::size_t dropped = words.size() - kept;
  words.resize(kept);
  return dropped;
}

}  // namespace ladder
