// A chained hash table in two flat arrays. Inserting takes no branch and reads no other word.
#pragma once

#include <bit>
#include <optional>

#include "algorithms/core/blocks.hpp"
#include "algorithms/core/observer.hpp"
#include "algorithms/core/word_table.hpp"

namespace ladder {

class WordIndex {
 public:
  /// Indexes `words`, which must outlive this, and tells `on_hash` the hash of each.
  /// More slots a word make look-ups faster and building slower.
  WordIndex(const WordTable& words, std::size_t slots_per_word, auto on_hash)
      : words_(&words),
        blocks_(words.length()),
        shift_(std::countl_zero(std::uint64_t{words.size() * slots_per_word})),
        first_(std::size_t{1} << (64 - shift_), no_word),
        next_(words.size()) {
    const Blocks blocks = blocks_;  // Copies stay in registers; members would be read again.
    const int shift = shift_;
    for (WordId id = words.size(); id-- > 0;) {
      const std::uint64_t hash = blocks.hash(words[id]);
      next_[id] = first_[hash >> shift];
      first_[hash >> shift] = id;
      on_hash(hash);
    }
  }

  explicit WordIndex(const WordTable& words, std::size_t slots_per_word = 1)
      : WordIndex(words, slots_per_word, [](std::uint64_t) {}) {}

  [[nodiscard]] const Blocks& blocks() const { return blocks_; }
  [[nodiscard]] std::size_t slots() const { return first_.size(); }

  /// The words in one slot, lowest id first, until `no_word`.
  [[nodiscard]] WordId first(std::uint64_t hash) const { return first_[hash >> shift_]; }
  [[nodiscard]] WordId next(WordId id) const { return next_[id]; }

  template <class Watch = Unobserved>
  [[nodiscard]] std::optional<WordId> find(Word word, Watch watch = {}) const {
    watch.looked_up();
    watch.hashed(word.size());
    for (WordId id = first(blocks_.hash(word)); id != no_word; id = next(id)) {
      watch.compared(word.size());
      if (blocks_.equal(word, (*words_)[id])) return id;
    }
    return std::nullopt;
  }

 private:
  const WordTable* words_;
  Blocks blocks_;
  int shift_;
  Flat<WordId> first_;
  Flat<WordId> next_;
};

}  // namespace ladder
