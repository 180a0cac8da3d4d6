// The vocabulary that every solver shares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

namespace ladder {

/// A word recoded to one byte a letter. Letters are 0 to A - 1, in code point order.
using Word = std::string_view;

/// A word's place in a WordTable.
using WordId = std::uint32_t;

/// Where a search may start, or where it may stop.
template <class Node>
using Ends = std::span<const Node>;

inline constexpr std::size_t max_word_length = 64;
inline constexpr std::size_t max_alphabet_size = 255;
inline constexpr WordId no_word = std::numeric_limits<WordId>::max();
inline constexpr int no_ladder = 0;

/// The one byte that is no dictionary's letter: a letter it lacks, or a pattern's wildcard.
inline constexpr char no_letter = '\xff';

constexpr std::size_t letter_index(char letter) { return static_cast<unsigned char>(letter); }

}  // namespace ladder
