// A family's words are fixed for ever by its recipe: change what one draws, and it needs a new
// name.
#pragma once

#include <span>
#include <unordered_set>

#include "datasets/generate.hpp"
#include "datasets/random.hpp"

namespace ladder {

struct Family {
  std::string_view name;
  std::string_view idea;
  /// Draws exactly `count` distinct words, of one byte a letter from 0 to `alphabet` - 1.
  /// That many are known to exist.
  Generated (*draw)(const Recipe& recipe, Random& random);
};

/// Generated from the list in datasets/CMakeLists.txt.
std::span<const Family> families();

/// alphabet^length, or the largest std::size_t if that is larger.
std::size_t possible_words(std::size_t alphabet, std::size_t length);

inline std::string random_word(const Recipe& recipe, Random& random) {
  std::string word(recipe.length, 0);
  for (char& letter : word) letter = static_cast<char>(random.below(recipe.alphabet));
  return word;
}

/// Words with no repeats, in the order they were added.
class DistinctWords {
 public:
  explicit DistinctWords(Recipe recipe) : recipe_(std::move(recipe)) {
    // A bit for each possible word, where that is smaller than a set of those drawn.
    const std::size_t possible = possible_words(recipe_.alphabet, recipe_.length);
    if (possible / 512 <= recipe_.count) drawn_bits_.resize(possible);
  }

  Words words;

  /// False if it was there already.
  bool add(const std::string& word) {
    if (drawn_bits_.empty()) {
      if (!drawn_.insert(word).second) return false;
    } else {
      std::size_t number = 0;
      for (const char letter : word)
        number = (number * recipe_.alphabet) + static_cast<unsigned char>(letter);
      if (drawn_bits_[number]) return false;
      drawn_bits_[number] = true;
    }
    words.push_back(word);
    recipe_.report(words.size());
    return true;
  }

 private:
  Recipe recipe_;
  std::vector<bool> drawn_bits_;
  std::unordered_set<std::string> drawn_;
};

}  // namespace ladder
