// Hashes and compares words as 64-bit blocks of eight letters.
//
// The hash is a weighted sum of the letters, so changing one letter changes it by a multiple of
// that position's weight: a neighbour is hashed with one addition, however long the word is.
// Its top bits are universal (multilinear hashing), so tables use those. It is always a multiple of
// 64, which leaves room in it for a position.
#pragma once

#include <array>
#include <bit>
#include <cstring>

#include "algorithms/core/word.hpp"

namespace ladder {

static_assert(std::endian::native == std::endian::little, "a block's first letter is its low byte");

/// A word's last block is loaded whole, so it must be in a WordTable or a Spelling.
class Blocks {
 public:
  explicit Blocks(std::size_t length)
      : last_((length - 1) / 8 * 8), last_mask_(~std::uint64_t{0} >> (8 * (last_ + 8 - length))) {}

  static std::uint64_t weight(std::size_t position) {
    return multipliers[position / 4] << (8 * (position % 4));
  }

  [[nodiscard]] std::uint64_t hash(Word word) const {
    return last_ == 0 ? weigh(load(word, 0) & last_mask_, 0) : long_hash(word);
  }

  [[nodiscard]] bool equal(Word one, Word other) const {
    return last_ == 0 ? difference(one, other, 0) == 0 : letters_apart(one, other) == 0;
  }

  [[nodiscard]] bool one_letter_apart(Word one, Word other) const {
    if (last_ != 0) return letters_apart(one, other) == 1;
    return sum_of_bytes(nonzero_bytes(difference(one, other, 0))) == 1;
  }

 private:
  static constexpr std::uint64_t every_byte = 0x0101'0101'0101'0101;

  // One for every four letters, drawn by SplitMix64.
  static constexpr auto multipliers = [] {
    std::array<std::uint64_t, max_word_length / 4> drawn{};
    std::uint64_t state = 0;
    for (std::uint64_t& value : drawn) {
      value = state += 0x9e37'79b9'7f4a'7c15;
      value = (value ^ value >> 30U) * 0xbf58'476d'1ce4'e5b9;
      value = (value ^ value >> 27U) * 0x94d0'49bb'1331'11eb;
      value = (value ^ value >> 31U) * max_word_length;
    }
    return drawn;
  }();

  static std::uint64_t load(Word word, std::size_t at) {
    std::uint64_t block = 0;
    std::memcpy(&block, word.data() + at, sizeof block);
    return block;
  }

  static std::uint64_t weigh(std::uint64_t block, std::size_t at) {
    return ((block & 0xffff'ffffU) * multipliers[at / 4]) +
           ((block >> 32U) * multipliers[(at / 4) + 1]);
  }

  [[nodiscard]] std::uint64_t difference(Word one, Word other, std::size_t last) const {
    return (load(one, last) ^ load(other, last)) & last_mask_;
  }

  // The loops for words of several blocks stay out of line, to keep their callers' loops small.
  [[nodiscard, gnu::noinline, gnu::pure]] std::uint64_t long_hash(Word word) const {
    std::uint64_t sum = weigh(load(word, last_) & last_mask_, last_);
    for (std::size_t at = 0; at < last_; at += 8) sum += weigh(load(word, at), at);
    return sum;
  }

  [[nodiscard, gnu::noinline, gnu::pure]] std::uint64_t letters_apart(Word one, Word other) const {
    std::uint64_t flags = nonzero_bytes(difference(one, other, last_));
    for (std::size_t at = 0; at < last_; at += 8) {
      flags += nonzero_bytes(load(one, at) ^ load(other, at));
    }
    return sum_of_bytes(flags);
  }

  static std::uint64_t sum_of_bytes(std::uint64_t block) { return (block * every_byte) >> 56U; }

  /// 1 in each byte that is not 0.
  static std::uint64_t nonzero_bytes(std::uint64_t block) {
    constexpr std::uint64_t low_bits = 0x7f * every_byte;
    return (((block & low_bits) + low_bits) | block) >> 7U & every_byte;
  }

  std::size_t last_;
  std::uint64_t last_mask_;
};

}  // namespace ladder
