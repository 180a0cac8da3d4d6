#include <algorithm>
#include <stdexcept>

#include <ladder/dictionary.hpp>

#include "algorithms/core/lexicon.hpp"
#include "algorithms/core/word_index.hpp"

namespace ladder {
namespace {

// Leaves ids free for the vertices that WordGraph adds.
constexpr std::size_t max_words = 500'000'000;

WordTable recode(const std::vector<std::string>& words, const Alphabet& alphabet) {
  if (words.size() > max_words) throw std::invalid_argument("more than 500 million words");
  const std::size_t length = code_points(words.front()).value_or(U"").size();
  if (length == 0 || length > max_word_length) {
    throw std::invalid_argument("a word has 1 to 64 letters, not " + std::to_string(length));
  }
  WordTable table(words.size(), length);
  Spelling spelling{};
  for (WordId id = 0; id < table.size(); ++id) {
    if (!alphabet.spell(words[id], length, spelling)) {
      throw std::invalid_argument("the words \"" + words.front() + "\" and \"" + words[id] +
                                  "\" differ in length");
    }
    std::copy_n(spelling.begin(), length, table.letters(id));
  }
  return table;
}

WordTable without_duplicates(const WordTable& words) {
  const WordIndex index(words);
  std::vector<WordId> firsts;
  for (WordId id = 0; id < words.size(); ++id) {
    if (index.find(words[id]) == id) firsts.push_back(id);
  }
  WordTable distinct(firsts.size(), words.length());
  for (WordId id = 0; id < distinct.size(); ++id) {
    std::ranges::copy(words[firsts[id]], distinct.letters(id));
  }
  return distinct;
}

}  // namespace

Dictionary::Dictionary(const std::vector<std::string>& words) {
  Lexicon lexicon{.alphabet = Alphabet(words), .words = {}};
  if (!words.empty()) lexicon.words = without_duplicates(recode(words, lexicon.alphabet));
  lexicon_ = std::make_shared<const Lexicon>(std::move(lexicon));
}

std::size_t Dictionary::size() const noexcept { return lexicon_->words.size(); }

std::size_t Dictionary::word_length() const noexcept { return lexicon_->words.length(); }

}  // namespace ladder
