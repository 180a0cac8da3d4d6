#pragma once

#include <functional>
#include <string>
#include <vector>

#include "algorithms/core/lexicon.hpp"
#include "algorithms/tuned/sweep.hpp"

namespace ladder {

/// The listed words equal to this text or one letter from it, in the table's order.
std::vector<WordId> listed_around(const WordTable& words, const Alphabet& alphabet,
                                  std::string_view text);

/// The shortest ladders between two ends, once a solver has said how long they are.
/// Only the words between the ends are searched, and those are listed under either rules.
class ShortestLadders {
 public:
  using Ladder = std::vector<std::string>;

  ShortestLadders(const Dictionary& dictionary, std::string begin, std::string end, int length);
  ShortestLadders(const ShortestLadders&) = delete;
  ShortestLadders& operator=(const ShortestLadders&) = delete;
  ~ShortestLadders() = default;

  /// How many there are, in decimal, without listing them. It can pass 64 bits.
  [[nodiscard]] std::string count() const;

  /// Visits the first `limit` in code point order, holding only one at a time.
  void for_each(std::uint64_t limit, const std::function<void(const Ladder&)>& visit) const;

  /// Empty if there is no ladder.
  [[nodiscard]] Ladder first() const;

  /// How many listed words any chain from this word can reach, itself included.
  [[nodiscard]] std::size_t reachable_from(std::string_view word) const;

 private:
  /// The neighbours that are one step nearer the end, last in order first.
  [[nodiscard]] std::vector<WordId> next_words(WordId word) const;

  Dictionary dictionary_;
  const Alphabet& alphabet_;
  std::string begin_;
  std::string end_;
  int length_;
  WordGraph graph_;
  Sweep from_end_;
  std::vector<WordId> second_words_;
};

}  // namespace ladder
