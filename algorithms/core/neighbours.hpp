#pragma once

#include <string>

#include "algorithms/core/word.hpp"

namespace ladder {

/// Calls `visit` once for each word one letter away from `candidate`, which it changes in place
/// and restores.
template <class Watch>
void for_each_candidate(std::span<char> candidate, std::size_t alphabet_size, Watch watch,
                        auto visit) {
  for (char& letter : candidate) {
    const char original = letter;
    for (std::size_t other = 0; other < alphabet_size; ++other) {
      if (other == letter_index(original)) continue;
      letter = static_cast<char>(other);
      watch.tried();
      visit();
    }
    letter = original;
  }
}

/// Stops at the second difference, which for unrelated words is usually the second letter.
template <class Watch>
bool one_letter_apart(Word one, Word other, Watch watch) {
  watch.tried();
  int differences = 0;
  for (std::size_t position = 0; position < one.size(); ++position) {
    watch.compared(1);
    if (one[position] != other[position] && ++differences > 1) return false;
  }
  return differences == 1;
}

}  // namespace ladder
