// Translates between UTF-8 text and words of one byte a letter.
#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "algorithms/core/word.hpp"

namespace ladder {

/// Room for the longest word. It is written, and may be read, eight letters at a time.
using Spelling = std::array<char, max_word_length>;

/// Nothing if the text is not UTF-8.
std::optional<std::u32string> code_points(std::string_view text);
std::string to_utf8(std::u32string_view letters);

/// How many positions differ; nothing if the lengths do, or if either text is not UTF-8.
std::optional<int> letters_apart(std::string_view one, std::string_view other);

class Alphabet {
 public:
  /// The letters that the words use. Throws std::invalid_argument if there are too many.
  explicit Alphabet(const std::vector<std::string>& words);

  [[nodiscard]] std::size_t size() const { return letters_.size(); }

  /// Recodes the text, with `no_letter` for letters that no word has.
  /// False if it is not `length` letters of UTF-8.
  bool spell(std::string_view text, std::size_t length, Spelling& spelling) const {
    return (text.size() == length && spell_ascii(text, spelling)) ||
           spell_unicode(text, length, spelling);
  }

  /// The text of a word, with "?" for `no_letter`.
  [[nodiscard]] std::string text(Word word) const;

 private:
  // Each block is built in a register: loading eight single bytes just stored would stall.
  bool spell_ascii(std::string_view text, Spelling& spelling) const {
    std::size_t bits_seen = 0;
    std::uint64_t block = 0;
    for (std::size_t position = text.size(); position-- > 0;) {
      const std::size_t byte = letter_index(text[position]);
      bits_seen |= byte;
      block = block << 8U | ascii_codes_[byte];
      if (position % sizeof block == 0) std::memcpy(&spelling[position], &block, sizeof block);
    }
    return bits_seen < 0x80;
  }

  bool spell_unicode(std::string_view text, std::size_t length, Spelling& spelling) const;

  std::u32string letters_;
  std::array<std::uint8_t, 256> ascii_codes_{};
};

}  // namespace ladder
