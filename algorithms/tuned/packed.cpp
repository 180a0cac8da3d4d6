// Tuned for one query: the algorithm of `bidirectional`, with the least that can be prepared.
//
// Words are read as 64-bit blocks (core/blocks.hpp). Preparing hashes each word once, into a flat
// table and a filter of one bit a hash. The hash is linear, so a candidate is never spelled out:
// its hash is the last one plus a constant, and it costs one bit of the filter, without a branch.
// Only the few that pass are looked up, and a word counts only if its letters really are one apart.
//
// A list that fills enough of its space needs no hash at all, and gets the search of bit_space.hpp.

#include "algorithms/core/rules_layer.hpp"
#include "algorithms/core/word_index.hpp"
#include "algorithms/tuned/bit_space.hpp"
#include "algorithms/tuned/two_ended.hpp"

namespace ladder {
namespace {

/// One bit a hash. Never misses a hash that was added, and passes about one in 50 of the others.
class HashFilter {
 public:
  /// A view that a hot loop can keep in registers.
  struct Bits {
    std::uint32_t* cells;
    int shift;

    void add(std::uint64_t hash) const {
      cells[(hash >> shift) / 32] |= 1U << ((hash >> shift) % 32);
    }
    [[nodiscard]] std::uint32_t passes(std::uint64_t hash) const {
      return cells[(hash >> shift) / 32] >> ((hash >> shift) % 32) & 1U;
    }
  };

  explicit HashFilter(std::size_t hashes) : cells_(2 * std::bit_floor(hashes), 0) {}

  [[nodiscard]] std::size_t cells() const { return cells_.size(); }
  Bits bits() { return {cells_.data(), std::countl_zero(std::uint64_t{cells_.size()} * 32) + 1}; }

 private:
  Flat<std::uint32_t> cells_;
};

template <class Watch>
class Packed {
 public:
  /// A look-up stops at the first copy of a word, so the others are never reached.
  static constexpr bool takes_repeats = true;

  explicit Packed(const Setup<Watch>& setup)
      : watch_(setup.watch),
        words_(setup.words),
        alphabet_size_(setup.alphabet_size),
        filter_(words_.size()),
        index_(words_, 2, [bits = filter_.bits()](std::uint64_t hash) { bits.add(hash); }),
        ends_(words_.size()),
        arrived_by_(words_.size()),
        passed_((words_.length() * alphabet_size_) + 1) {
    watch_.cleared(filter_.cells() + index_.slots() + words_.size());
    watch_.looked_up(words_.size());
    watch_.hashed(words_.size() * words_.length());
  }

  [[nodiscard]] std::optional<WordId> find(Word word) const { return index_.find(word, watch_); }

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    for (const Ends<WordId> ends : {sources, targets}) {
      for (const WordId id : ends) arrived_by_[id] = max_word_length;
    }
    const auto grow = [&](std::span<const WordId> level, Frontier& near, Stamp far, int length) {
      return std::ranges::any_of(level, [&](WordId id) {
        watch_.expand(words_[id], length);
        return expand(id, near, far);
      });
    };
    return ends_.search(words_, sources, targets, watch_, grow);
  }

 private:
  /// True on meeting the far side.
  bool expand(WordId id, Frontier& near, Stamp far) {
    const Word word = words_[id];
    Stamp* const marks = ends_.marks();
    const std::uint64_t own_hash = index_.blocks().hash(word);
    watch_.hashed(word.size());
    for (const std::uint64_t candidate : likely_neighbours(word, own_hash, arrived_by_[id])) {
      const WordId next = listed_as(candidate, word, own_hash);
      if (next == no_word || marks[next] == near.stamp) continue;
      if (marks[next] == far) {
        watch_.meet(words_[next]);
        return true;
      }
      watch_.reach(words_[next]);
      marks[next] = near.stamp;
      arrived_by_[next] = static_cast<std::uint8_t>(candidate % max_word_length);
      *near.tail++ = next;
    }
    return false;
  }

  /// The neighbour of the word that has this candidate's hash, or `no_word`.
  [[nodiscard]] WordId listed_as(std::uint64_t candidate, Word word, std::uint64_t own_hash) const {
    const std::size_t position = candidate % max_word_length;
    watch_.looked_up();
    WordId id = index_.first(candidate);
    for (; id != no_word; id = index_.next(id)) {
      const Word other = words_[id];
      const std::uint64_t change = letter_index(other[position]) - letter_index(word[position]);
      watch_.compared(word.size());
      if (own_hash + position + (change * Blocks::weight(position)) == candidate &&
          index_.blocks().one_letter_apart(word, other))
        break;
    }
    return id;
  }

  /// The hashes that pass the filter, each plus the position that was changed.
  /// Whatever differs where this word was reached is a neighbour of the word before it too,
  /// so that position is left out.
  std::span<const std::uint64_t> likely_neighbours(Word word, std::uint64_t own_hash,
                                                   std::size_t arrived_by) {
    const HashFilter::Bits filter = filter_.bits();
    const std::size_t others = alphabet_size_ - 1;
    std::uint64_t* passed = passed_.data();
    for (std::size_t position = 0; position < word.size(); ++position) {
      if (position == arrived_by) continue;
      watch_.tried(others);
      const std::uint64_t weight = Blocks::weight(position);
      const std::uint64_t tagged = own_hash + position;
      std::uint64_t hash = tagged - (letter_index(word[position]) * weight);
#pragma GCC unroll 2
      for (std::size_t letter = 0; letter <= others; ++letter, hash += weight) {
        *passed = hash;
        passed += filter.passes(hash) & static_cast<std::uint32_t>(hash != tagged);
      }
    }
    return {passed_.data(), passed};
  }

  [[no_unique_address]] Watch watch_;
  const WordTable& words_;
  std::size_t alphabet_size_;
  HashFilter filter_;
  WordIndex index_;
  TwoEnded ends_;
  Flat<std::uint8_t> arrived_by_;
  Flat<std::uint64_t> passed_;
};

/// Where the bits of the whole space start to cost less than hashing the words.
constexpr std::uint64_t most_space_for_each_word = 64;

std::unique_ptr<Solver> prepare_by_density(const Dictionary& dictionary, const Resources& resources,
                                           Observer* observer) {
  const Lexicon& lexicon = Lexicon::of(dictionary);
  const auto space = size_of_space(lexicon.alphabet.size(), dictionary.word_length());
  const bool is_dense = space && *space <= most_space_for_each_word * lexicon.with_repeats.size();
  return (is_dense ? prepare<BitSpace> : prepare<Packed>)(dictionary, resources, observer);
}

}  // namespace

SolverKind packed_solver() {
  return {.name = "packed",
          .idea = "tuned for one query: a linear hash, a bit filter, both ends",
          .group = Group::tuned,
          .bounds = {.prepare = {.n = 1, .l = 1},
                     .query = {.n = 1, .l = 2, .a = 1},   // L² only for candidates that pass.
                     .space = {.n = 1, .l = 1, .a = 1}},  // Exactly, N + A·L.
          .prepare = prepare_by_density,
          .role = Role::landmark};
}

}  // namespace ladder
