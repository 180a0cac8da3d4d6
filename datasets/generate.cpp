#include "datasets/generate.hpp"

#include <array>
#include <limits>

#include "algorithms/core/alphabet.hpp"
#include "datasets/families/family.hpp"
#include "datasets/input_error.hpp"

namespace ladder {

namespace {

const Words& generator_letters() {
  static const Words letters = [] {
    struct Run {
      char32_t first;
      char32_t last;
      char32_t step = 1;
    };
    // Latin, Greek without the final sigma, Cyrillic, Armenian and Georgian.
    constexpr std::array runs{Run{U'a', U'z'},      Run{0xe0, 0xf6},     Run{0xf8, 0xff},
                              Run{0x3b1, 0x3c1},    Run{0x3c3, 0x3c9},   Run{0x430, 0x45f},
                              Run{0x561, 0x586},    Run{0x10d0, 0x10f0}, Run{0x101, 0x12f, 2},
                              Run{0x14b, 0x177, 2}, Run{0x461, 0x46f, 2}};
    Words all;
    for (const Run& run : runs) {
      for (char32_t letter = run.first; letter <= run.last; letter += run.step) {
        all.push_back(to_utf8({&letter, 1}));
      }
    }
    return all;
  }();
  return letters;
}

}  // namespace

std::string spell_out(std::string_view codes) {
  const Words& letters = generator_letters();
  std::string text;
  for (const char code : codes) text += letters[letter_index(code)];
  return text;
}

std::size_t possible_words(std::size_t alphabet, std::size_t length) {
  constexpr std::size_t most = std::numeric_limits<std::size_t>::max();
  std::size_t words = 1;
  for (; length > 0; --length) words = words > most / alphabet ? most : words * alphabet;
  return words;
}

void validate(const Recipe& recipe) {
  find_named("family", families(), recipe.family);
  const auto require = [](std::string_view what, std::size_t value, std::size_t most) {
    if (value < 1 || value > most)
      throw InputError("{} must be 1 to {}, not {}", what, most, value);
  };
  require("the length", recipe.length, max_word_length);
  require("the alphabet", recipe.alphabet, max_alphabet_size);
  if (const std::size_t possible = possible_words(recipe.alphabet, recipe.length);
      recipe.count > possible) {
    throw InputError("cannot make {} words: only {} of length {} exist over {} letters",
                     recipe.count, possible, recipe.length, recipe.alphabet);
  }
  require("the count", recipe.count, max_entries);
}

Generated generate(const Recipe& recipe) {
  validate(recipe);
  Random random(recipe.seed);
  Generated generated = find_named("family", families(), recipe.family).draw(recipe, random);
  for (std::string& word : generated.words) word = spell_out(word);
  return generated;
}

}  // namespace ladder
