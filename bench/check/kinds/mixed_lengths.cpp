// Words that differ in length. Where a step may add or drop a letter, it must be found at every
// position and for every letter, and nothing else may pass for one. Elsewhere, none may.

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

std::string with_letter(std::string word, std::size_t position, char letter) {
  return word.insert(position, 1, letter);
}

void add_either_way(CaseMaker& make, const std::string& one, const std::string& other) {
  if (other.size() > make.shape.max_length) return;
  make.add_gap(one, other);
  make.add_gap(other, one);
}

void add_single_edits(CaseMaker& make) {
  for (std::size_t length = 1; length < make.shape.max_length; ++length) {
    for (std::size_t position = 0; position <= length; ++position) {
      const std::string word = make.any_word(length);
      const std::string longer = with_letter(word, position, make.any_word(1)[0]);
      add_either_way(make, word, longer);
      // A doubled letter misleads a comparison that skips at the first difference.
      add_either_way(make, word, with_letter(word, position, word[std::min(position, length - 1)]));
      add_either_way(
          make, word,
          make.changed(longer, (position + make.random.between(1, length)) % (length + 1)));
      const std::size_t second = make.random.below(length + 2);
      add_either_way(make, word, with_letter(longer, second, make.any_word(1)[0]));
    }
  }
  for (std::size_t letter = 0; letter < make.shape.alphabet; ++letter) {
    const std::string word = make.any_word(make.length_near(4));
    add_either_way(
        make, word,
        with_letter(word, make.random.below(word.size() + 1), static_cast<char>(letter)));
  }
}

/// Few letters, so that many words begin with or contain others.
void add_mixed_graphs(CaseMaker& make) {
  for (int i = 0; i < 500; ++i) {
    const std::size_t shortest = make.random.between(1, 4);
    const std::string letters = make.any_word(3);
    Words words(make.random.between(3, i < 480 ? 20 : 200));
    for (std::string& word : words) {
      word.resize(make.length_near(shortest + make.random.below(3)));
      for (char& letter : word) letter = make.random.pick(letters);
    }
    drop_duplicates(words);
    const std::string begin = make.random.pick(words);
    const std::string end = make.random.pick(words);
    make.add_with_any_ends(std::move(words), begin, end);
  }
}

void add_mixed_lengths(CaseMaker& make) {
  if (!make.shape.mixed_lengths) return;
  add_single_edits(make);
  add_mixed_graphs(make);
}

}  // namespace

FaultKind mixed_lengths_kind() {
  return {
      .name = "mixed-lengths", .shape = "words of several lengths", .add_cases = add_mixed_lengths};
}

}  // namespace ladder
