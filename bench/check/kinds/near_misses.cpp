// Words that a careless test takes for neighbours: two letters apart at any two positions,
// swapped, shifted along, or with the same sum of letters.

#include <algorithm>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

void add_near_misses(CaseMaker& make) {
  for (std::size_t second = 1; second < make.shape.max_length; ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      const std::string word =
          make.any_word(make.random.between(second + 1, make.shape.max_length));
      const auto at = static_cast<std::ptrdiff_t>(first);
      std::string swapped = word;
      std::swap(swapped[first], swapped[second]);
      std::string shifted = word;
      std::rotate(shifted.begin() + at, shifted.begin() + at + 1, shifted.end());
      std::string balanced = word;
      balanced[first] = make.letter_after(word[first], 1);
      balanced[second] = make.letter_after(word[second], make.shape.alphabet - 1);
      std::string with_first_letter = make.changed(word, first);
      with_first_letter[second] = 0;  // Collides with a wildcard that is coded as 0.
      for (const auto& miss : {make.changed(make.changed(word, first), second), swapped, shifted,
                               balanced, with_first_letter}) {
        make.add_gap(word, miss);
      }
    }
  }
}

}  // namespace

FaultKind near_misses_kind() {
  return {.name = "near-misses",
          .shape = "words that are nearly neighbours",
          .add_cases = add_near_misses};
}

}  // namespace ladder
