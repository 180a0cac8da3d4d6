// Each letter follows the one before it as often as it does in the built-in dictionary.

#include <array>
#include <numeric>

#include "datasets/families/family.hpp"
#include "datasets/input_error.hpp"
#include "datasets/lists/word_list.hpp"

namespace ladder {
namespace {

constexpr std::size_t english_letters = 26;
constexpr std::size_t word_start = english_letters;

/// For each letter and for the start of a word, running totals of the letters that follow it.
using Followers = std::array<std::array<std::size_t, english_letters>, english_letters + 1>;

Followers count_followers() {
  Followers followers{};
  for (auto& row : followers) row.fill(1);
  for (const auto& [length, words] : built_in_words().by_length) {
    for (const std::string& word : words) {
      std::size_t before = word_start;
      for (const char letter : word) {
        const auto code = static_cast<std::size_t>(letter - 'a');
        ++followers[before][code];
        before = code;
      }
    }
  }
  for (auto& row : followers) std::partial_sum(row.begin(), row.end(), row.begin());
  return followers;
}

std::string english_word(const Recipe& recipe, Random& random) {
  static const Followers followers = count_followers();
  std::string word;
  for (std::size_t before = word_start; word.size() < recipe.length;) {
    const auto& totals = followers[before];
    const std::size_t drawn = random.below(totals[recipe.alphabet - 1]);
    before = static_cast<std::size_t>(std::ranges::upper_bound(totals, drawn) - totals.begin());
    word += static_cast<char>(before);
  }
  return word;
}

Generated draw_english(const Recipe& recipe, Random& random) {
  if (recipe.alphabet > english_letters) {
    throw InputError("the english family has at most 26 letters, not {}", recipe.alphabet);
  }
  // Once the likely words are used up, waiting for the unlikely ones would take for ever.
  constexpr int patience = 32;
  DistinctWords drawn(recipe);
  for (int repeats = 0; drawn.words.size() < recipe.count;) {
    const auto draw = repeats < patience ? english_word : random_word;
    repeats = drawn.add(draw(recipe, random)) ? 0 : repeats + 1;
  }
  return {.words = std::move(drawn.words)};
}

}  // namespace

Family english_family() {
  return {.name = "english",
          .idea = "English-like letter statistics: a dense core and a thin fringe",
          .draw = draw_english};
}

}  // namespace ladder
