// Searches that take a word up again for each way to it, as when it is marked only once it leaves
// the queue.

#include "bench/check/kinds/diamonds.hpp"

#include <algorithm>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

/// The diamonds lead nowhere, so the answer is small, though the ladders that a search begins are
/// many.
void add_dead_ends(CaseMaker& make, std::size_t length) {
  // They take each letter upwards by under half of the alphabet, and a plain chain goes as far
  // down.
  const std::size_t diamonds =
      std::min(make.shape.alphabet - 2, (make.shape.max_words - 1) / 5) / 2 * 2;
  if (diamonds == 0) return;
  Words words = diamond_chain(make.any_word(length), diamonds, make.shape.alphabet);
  const std::string begin = words.front();
  std::string end = begin;
  for (std::size_t step = 0; step < 2 * diamonds; ++step) {
    end[step % length] = make.letter_after(end[step % length], make.shape.alphabet - 1);
    words.push_back(end);
  }
  make.emit(words, begin, end);
  words.erase(words.end() - 2);
  make.emit(words, begin, end);
}

void add_diamonds(CaseMaker& make) {
  constexpr std::size_t length = 4;
  if (make.shape.max_length < length) return;
  for (const std::size_t wanted : {3, 7, 40}) {
    const std::size_t diamonds =
        std::min({wanted, 2 * (make.shape.alphabet - 1), make.shape.max_words / 3});
    const Words words = diamond_chain(make.any_word(length), diamonds, make.shape.alphabet);
    make.add(words, words.front(), words.back());
  }
  add_dead_ends(make, length);
}

}  // namespace

// Two pairs of positions take turns, and each turn brings new letters, so there is no shortcut.
Words diamond_chain(const std::string& first_word, std::size_t diamonds, std::size_t alphabet) {
  Words words{first_word};
  for (std::size_t diamond = 0; diamond < diamonds; ++diamond) {
    const std::size_t first = 2 * (diamond % 2);
    const std::string corner = words.back();
    for (const auto& moved : {std::vector{first}, {first + 1}, {first, first + 1}}) {
      std::string& word = words.emplace_back(corner);
      for (const std::size_t position : moved)
        word[position] =
            static_cast<char>((static_cast<unsigned char>(word[position]) + 1U) % alphabet);
    }
  }
  return words;
}

FaultKind diamonds_kind() {
  return {
      .name = "diamonds",
      .shape = "a chain of diamonds, where the number of shortest ladders doubles every two steps",
      .add_cases = add_diamonds,
      .needs_every_case = true};
}

}  // namespace ladder
