#pragma once

#include "datasets/text.hpp"

namespace ladder {

/// From a word of at least four letters, as codes from 0, to the last word. A diamond changes two
/// letters in either order, so each one doubles the shortest ladders. There is room for
/// 2 × (alphabet − 1) of them.
Words diamond_chain(const std::string& first_word, std::size_t diamonds, std::size_t alphabet);

}  // namespace ladder
