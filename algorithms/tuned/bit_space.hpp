// The search of `packed` for a list that fills much of its space of A^L possible words.
//
// A word is a number in base A, and the list is one bit for each such number. Preparing sets N
// bits, and a neighbour is an addition and a bit test, with nothing to hash or compare. The few
// words that a query reaches are marked in a small table, so the bits are only ever read.
#pragma once

#include <bit>
#include <limits>

#include "algorithms/core/rules_layer.hpp"

namespace ladder {

/// A^L, if that fits a WordId.
inline std::optional<std::uint64_t> size_of_space(std::size_t alphabet_size, std::size_t length) {
  std::uint64_t size = 1;
  for (std::size_t position = 0; position < length; ++position) {
    size *= alphabet_size;
    if (size > std::numeric_limits<WordId>::max()) return std::nullopt;
  }
  return size;
}

/// The words that one query has reached, each with its side. The table grows as they do, and
/// stamps stand in for clearing it.
class ReachedWords {
 public:
  static constexpr std::size_t nobody = 2;

  void forget() {
    for (Flat<WordId>& side : in_order_) side.clear();
    first_stamp_ += 2;
    if (first_stamp_ == 0) rebuild(slots_.size());
  }

  /// From the begin word's side, 0, or from the end word's.
  [[nodiscard]] const Flat<WordId>& in_order(std::size_t side) const { return in_order_[side]; }

  /// Gives the word to the side, unless it has one. Returns the side that had it, or `nobody`.
  std::size_t claim(WordId number, std::size_t side) {
    Slot& slot = slot_for(number);
    if (slot.stamp >= first_stamp_) return slot.stamp - first_stamp_;
    slot = {number, first_stamp_ + static_cast<std::uint32_t>(side)};
    in_order_[side].push_back(number);
    if (slots_a_word * (in_order_[0].size() + in_order_[1].size()) > slots_.size())
      rebuild(slots_a_word * slots_.size());
    return nobody;
  }

 private:
  struct Slot {
    WordId number;
    std::uint32_t stamp;
  };

  static constexpr std::size_t slots_a_word = 4;  // At the least, so that a probe seldom goes on.

  Slot& slot_for(WordId number) {
    constexpr std::uint64_t golden_ratio = 0x9e37'79b9'7f4a'7c15;
    std::size_t at = number * golden_ratio >> (std::countl_zero(slots_.size()) + 1);
    while (slots_[at].stamp >= first_stamp_ && slots_[at].number != number)
      at = (at + 1) & (slots_.size() - 1);
    return slots_[at];
  }

  [[gnu::noinline]] void rebuild(std::size_t slots) {
    slots_.assign(slots, {0, 0});
    first_stamp_ = 2;
    for (std::uint32_t side = 0; side < 2; ++side) {
      for (const WordId number : in_order_[side]) slot_for(number) = {number, first_stamp_ + side};
    }
  }

  Flat<Slot> slots_ = Flat<Slot>(256, Slot{0, 0});
  std::uint32_t first_stamp_ = 2;
  std::array<Flat<WordId>, 2> in_order_;
};

template <class Watch>
class BitSpace {
 public:
  static constexpr bool takes_repeats = true;

  explicit BitSpace(const Setup<Watch>& setup)
      : watch_(setup.watch),
        base_(static_cast<WordId>(setup.alphabet_size)),
        length_(setup.words.length()),
        listed_((size_of_space(base_, length_).value_or(0) / cell_bits) + 1, 0),
        found_((length_ * base_) + 1) {
    length_ <= 8 ? list_words<true>(setup.words) : list_words<false>(setup.words);
    watch_.cleared(listed_.size());
    watch_.looked_up(setup.words.size());
    watch_.hashed(setup.words.size() * length_);
  }

  [[nodiscard]] std::optional<WordId> find(Word word) const {
    watch_.looked_up();
    watch_.hashed(word.size());
    if (word.find(no_letter) != Word::npos) return std::nullopt;
    const WordId number = number_of(word);
    return (listed_[number / cell_bits] & bit_of(number)) != 0 ? std::optional(number)
                                                               : std::nullopt;
  }

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    reached_.forget();
    for (const WordId number : sources) reach(number, 0);
    for (const WordId number : targets) reach(number, 1);

    std::array<std::size_t, 2> expanded{};
    const auto waiting = [&](std::size_t side) {
      return reached_.in_order(side).size() - expanded[side];
    };
    std::size_t side = 0;
    for (int length = 1; waiting(side) > 0; ++length) {
      if (waiting(side) > waiting(1 - side)) side = 1 - side;
      for (const std::size_t level_end = reached_.in_order(side).size();
           expanded[side] < level_end;) {
        if (expand(reached_.in_order(side)[expanded[side]++], side, length)) return length + 1;
      }
    }
    return no_ladder;
  }

 private:
  using Cell = std::uint32_t;
  static constexpr WordId cell_bits = 32;

  static Cell bit_of(WordId number) { return Cell{1} << (number % cell_bits); }

  [[nodiscard]] WordId number_of(Word word) const {
    WordId number = 0;
    for (std::size_t position = word.size(); position-- > 0;)
      number = (number * base_) + static_cast<WordId>(letter_index(word[position]));
    return number;
  }

  /// Up to eight letters are joined into four numbers, those into two and those into one.
  static WordId number_of_block(const char* letters, std::uint64_t mask, std::uint64_t base) {
    constexpr std::uint64_t even_bytes = 0x00ff'00ff'00ff'00ff;
    constexpr std::uint64_t even_pairs = 0x0000'ffff'0000'ffff;
    std::uint64_t block = 0;
    std::memcpy(&block, letters, sizeof block);
    block &= mask;
    block = (block & even_bytes) + ((block >> 8U & even_bytes) * base);
    block = (block & even_pairs) + ((block >> 16U & even_pairs) * (base * base));
    return static_cast<WordId>(block + ((block >> 32U) * (base * base * base * base)));
  }

  template <bool has_one_block>
  void list_words(const WordTable& words) {
    Cell* const listed = listed_.data();
    const std::uint64_t base = base_;
    const std::size_t length = length_;
    const std::size_t last_block = has_one_block ? 0 : (length - 1) / 8 * 8;
    const std::uint64_t last_mask = UINT64_MAX >> (64 - (8 * (length - last_block)));
    const auto block_weight = static_cast<WordId>(size_of_space(base, 8).value_or(0));
    const char* letters = words[0].data();
    for (WordId left = words.size(); left > 0; --left, letters += length) {
      WordId number = number_of_block(letters + last_block, last_mask, base);
      for (std::size_t done = last_block; done > 0; done -= 8)
        number = (number * block_weight) + number_of_block(letters + done - 8, UINT64_MAX, base);
      listed[number / cell_bits] |= bit_of(number);
    }
  }

  /// True on meeting the far side.
  bool expand(WordId number, std::size_t side, int length) {
    if constexpr (Watch::on) watch_.expand(spelled(number), length);
    for (const WordId next : listed_neighbours(number)) {
      if (reach(next, side) != 1 - side) continue;
      if constexpr (Watch::on) watch_.meet(spelled(next));
      return true;
    }
    return false;
  }

  std::size_t reach(WordId number, std::size_t side) {
    watch_.looked_up();
    const std::size_t earlier = reached_.claim(number, side);
    if constexpr (Watch::on) {
      if (earlier == ReachedWords::nobody) watch_.reach(spelled(number));
    }
    return earlier;
  }

  /// Each candidate is written before it is known to be listed, to save a branch.
  std::span<const WordId> listed_neighbours(WordId number) {
    const Cell* const listed = listed_.data();
    const WordId base = base_;
    WordId* found = found_.data();
    WordId weight = 1;
    WordId rest = number;
    for (std::size_t position = 0; position < length_; ++position) {
      watch_.tried(base - 1);
      WordId candidate = number - (rest % base * weight);
      for (WordId letter = 0; letter < base; ++letter, candidate += weight) {
        *found = candidate;
        found += listed[candidate / cell_bits] >> (candidate % cell_bits) &
                 static_cast<Cell>(candidate != number);
      }
      rest /= base;
      weight *= base;
    }
    return {found_.data(), found};
  }

  /// Only for an observer.
  [[nodiscard]] std::string spelled(WordId number) const {
    std::string word;
    for (; word.size() < length_; number /= base_) word += static_cast<char>(number % base_);
    return word;
  }

  [[no_unique_address]] Watch watch_;
  WordId base_;
  std::size_t length_;
  Flat<Cell> listed_;
  Flat<WordId> found_;
  ReachedWords reached_;
};

}  // namespace ladder
