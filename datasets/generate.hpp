#pragma once

#include <cstdint>

#include "datasets/text.hpp"

namespace ladder {

struct Recipe {
  std::string family;
  std::size_t count = 0;
  std::size_t length = 0;
  std::size_t alphabet = 26;
  std::uint64_t seed = 1;
  Progress on_words;  ///< It has no part in which words are made.

  void report(std::size_t words) const {
    if (on_words && words % 4096 == 0) on_words(words);
  }
};

struct Generated {
  Words words;
  /// The places of the words that the family's queries run between. Empty: any connected pair.
  std::vector<std::size_t> begins;
  std::vector<std::size_t> ends;
};

/// Throws InputError if no family has the name, or the numbers are out of range.
void validate(const Recipe& recipe);

/// The same words for the same recipe, in every release. Throws InputError if they do not fit.
Generated generate(const Recipe& recipe);

/// Turns the bytes 0 to 254 into a to z, then 229 more lower-case letters in a fixed order.
std::string spell_out(std::string_view codes);

}  // namespace ladder
