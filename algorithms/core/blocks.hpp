// Hashes and compares words as 64-bit blocks of eight letters.
//
// The hash is a weighted sum of the letters, so changing one letter changes it by a multiple of
// that position's weight: a neighbour is hashed with one addition, however long the word is.
// Its top bits are universal (Lemire and Kaser's multilinear hashing); use those.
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
    std::uint64_t sum = weigh(load(word, last_) & last_mask_, last_);
    for (std::size_t at = 0; at < last_; at += 8) sum += weigh(load(word, at), at);
    return sum;
  }

  [[nodiscard]] bool equal(Word one, Word other) const {
    std::uint64_t difference = (load(one, last_) ^ load(other, last_)) & last_mask_;
    for (std::size_t at = 0; at < last_; at += 8) difference |= load(one, at) ^ load(other, at);
    return difference == 0;
  }

  [[nodiscard]] bool one_letter_apart(Word one, Word other) const {
    std::uint64_t flags = nonzero_bytes((load(one, last_) ^ load(other, last_)) & last_mask_);
    for (std::size_t at = 0; at < last_; at += 8) {
      flags += nonzero_bytes(load(one, at) ^ load(other, at));
    }
    return (flags * every_byte) >> 56U == 1;  // The product's top byte sums all eight.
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
      value = (value ^ value >> 31U) | 1U;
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

  /// 1 in each byte that is not 0.
  static std::uint64_t nonzero_bytes(std::uint64_t block) {
    constexpr std::uint64_t low_bits = 0x7f * every_byte;
    return (((block & low_bits) + low_bits) | block) >> 7U & every_byte;
  }

  std::size_t last_;
  std::uint64_t last_mask_;
};

}  // namespace ladder
