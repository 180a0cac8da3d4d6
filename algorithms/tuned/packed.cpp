// Tuned for one query: the algorithm of `bidirectional`, with the least that can be prepared.
//
// Words are read as 64-bit blocks (core/blocks.hpp). Preparing hashes each word once, into a flat
// table and a filter of one bit a hash. The hash is linear, so a candidate is never spelled out:
// its hash is the last one plus a constant, and it costs one bit of the filter, without a branch.
// Only the few that pass are looked up, and a word counts only if its letters really are one apart.

#include "algorithms/core/rules_layer.hpp"
#include "algorithms/core/word_index.hpp"
#include "algorithms/tuned/two_ended.hpp"

namespace ladder {
namespace {

/// Never misses a hash that was added, and passes about one in 50 of the others.
class HashFilter {
 public:
  explicit HashFilter(std::size_t hashes)
      : shift_(std::countl_zero(std::uint64_t{hashes * 32} | 63U)),
        bits_(std::size_t{1} << (64 - shift_ - 6), 0) {}

  void add(std::uint64_t hash) {
    const std::uint64_t bit = hash >> shift_;
    bits_[bit / 64] |= std::uint64_t{1} << (bit % 64);
  }

  [[nodiscard]] std::uint64_t passes(std::uint64_t hash) const {
    const std::uint64_t bit = hash >> shift_;
    return bits_[bit / 64] >> (bit % 64) & 1U;
  }

 private:
  int shift_;
  Flat<std::uint64_t> bits_;
};

template <class Watch>
class Packed {
 public:
  explicit Packed(const Setup<Watch>& setup)
      : watch_(setup.watch),
        words_(setup.words),
        alphabet_size_(setup.alphabet_size),
        filter_(words_.size()),
        index_(words_, 1, [this](std::uint64_t hash) { filter_.add(hash); }),
        ends_(words_.size()),
        passed_((words_.length() * alphabet_size_) + 1) {
    watch_.looked_up(words_.size());
    watch_.hashed(words_.size() * words_.length());
  }

  [[nodiscard]] std::optional<WordId> find(Word word) const { return index_.find(word, watch_); }

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    const auto grow = [&](std::span<const WordId> level, Frontier& near, Stamp far, int length) {
      return std::ranges::any_of(level, [&](WordId id) {
        watch_.expand(words_[id], length);
        return expand(words_[id], near, far);
      });
    };
    return ends_.search(words_, sources, targets, watch_, grow);
  }

 private:
  /// True on meeting the far side.
  bool expand(Word word, Frontier& near, Stamp far) {
    Stamp* const marks = ends_.marks();
    for (const std::uint64_t hash : likely_neighbours(word)) {
      watch_.looked_up();
      for (WordId next = index_.first(hash); next != no_word; next = index_.next(next)) {
        if (marks[next] == near.stamp) continue;
        watch_.compared(word.size());
        if (!index_.blocks().one_letter_apart(word, words_[next])) continue;
        if (marks[next] == far) {
          watch_.meet(words_[next]);
          return true;
        }
        watch_.reach(words_[next]);
        marks[next] = near.stamp;
        *near.tail++ = next;
      }
    }
    return false;
  }

  /// The hashes of the candidates that pass the filter.
  std::span<const std::uint64_t> likely_neighbours(Word word) {
    const std::uint64_t own_hash = index_.blocks().hash(word);
    watch_.hashed(word.size());
    watch_.tried(word.size() * (alphabet_size_ - 1));
    std::uint64_t* passed = passed_.data();
    const std::size_t letters = alphabet_size_;
    for (std::size_t position = 0; position < word.size(); ++position) {
      const std::uint64_t weight = Blocks::weight(position);
      std::uint64_t hash = own_hash - (letter_index(word[position]) * weight);
      for (std::size_t letter = 0; letter < letters; ++letter, hash += weight) {
        *passed = hash;
        passed += filter_.passes(hash) & static_cast<std::uint64_t>(hash != own_hash);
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
  Flat<std::uint64_t> passed_;
};

}  // namespace

SolverKind packed_solver() {
  return {.name = "packed",
          .idea = "tuned for one query: a linear hash, a bit filter, both ends",
          .bounds = {.prepare = {.n = 1, .l = 1},
                     .query = {.n = 1, .l = 2, .a = 1},  // L² only for candidates that pass.
                     .space = {.n = 1, .l = 1, .a = 1}},  // Exactly, N + A·L.
          .prepare = prepare<Packed>};
}

}  // namespace ladder
