// Queues of fixed capacity, and beams. An end sits in a wide ball of words with one way out,
// through a word of the rim that the usual loops come to early, or late, or through any.

#include <algorithm>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

void add_wide_levels(CaseMaker& make) {
  const std::size_t length = make.length_near(6);
  const auto way_out = [&](Words& words, bool late) {
    const std::size_t position = late ? length - std::min<std::size_t>(2, length) : 0;
    // By an early letter and then a late one: neither the first word to overflow, nor the last.
    std::string word = words.front();
    for (const std::size_t step : {0, 1}) {
      char& letter = word[(position + step) % length];
      const char wanted = make.letter_after(0, (1 + (2 * step)) * make.shape.alphabet / 4);
      letter = letter == wanted ? make.letter_after(wanted, 1) : wanted;
      words.push_back(word);
    }
  };
  for (const std::size_t count : {make.shape.max_words / 12, make.shape.max_words}) {
    const std::size_t room = count - std::min(count, length + 4);
    for (const bool late : {false, true}) {
      Words near = make.ball(make.any_word(length), room);
      way_out(near, late);
      make.add_bridged(near, {make.any_word(length)});
    }
    const Words near = make.ball(make.any_word(length), room / 2);
    make.add_bridged(near, make.ball(make.any_word(length), room / 2));
  }
}

}  // namespace

FaultKind wide_levels_kind() {
  return {.name = "wide-level",
          .shape = "a very wide level with one way out",
          .add_cases = add_wide_levels};
}

}  // namespace ladder
