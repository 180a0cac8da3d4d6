#pragma once

#include <ladder/dictionary.hpp>

#include "algorithms/core/alphabet.hpp"
#include "algorithms/core/word_table.hpp"

namespace ladder {

/// What a Dictionary holds: its words in no promised order, and no index of them.
struct Lexicon {
  Alphabet alphabet;
  WordTable words;

  static const Lexicon& of(const Dictionary& dictionary) { return *dictionary.lexicon_; }
};

}  // namespace ladder
