// The answers that every solver is held to. It shares no code with any of them.
#pragma once

#include <array>
#include <cstdint>

#include <ladder/rules.hpp>

#include "datasets/text.hpp"

namespace ladder {

class Oracle {
 public:
  using Place = std::uint32_t;

  /// An answer with its proof: the ladder shows that the length can be reached, and the levels, in
  /// which neighbours never differ by more than one, show that nothing shorter can.
  struct Answer {
    Words ladder;  ///< Empty if there is none.
    /// For each word, the length of its ladder from the begin word, or 0.
    std::vector<int> levels;
    [[nodiscard]] int length() const { return static_cast<int>(ladder.size()); }
  };

  /// The words must be distinct, of one length, and outlive the oracle.
  explicit Oracle(const Words& words);

  /// A plain breadth-first search of everything that the begin word reaches.
  [[nodiscard]] Answer solve(const std::string& begin, const std::string& end, Rules rules) const;

  /// The first `most` shortest ladders.
  [[nodiscard]] std::vector<Words> shortest_ladders(const std::string& begin,
                                                    const std::string& end, Rules rules,
                                                    std::size_t most) const;

  /// How many shortest ladders lead from `begin` to any word, of at most `length` words unless that
  /// is 0.
  [[nodiscard]] double ladders_within(const std::string& begin, int length) const;

  /// The length alone, by a search from both ends.
  [[nodiscard]] int length(const std::string& begin, const std::string& end, Rules rules) const;

  /// The same, between two distinct listed words. Only this makes
  /// thousands of answers affordable on millions of words. Adds the edges it follows to `effort`.
  [[nodiscard]] int length_between(Place one, Place other, std::size_t& effort) const;

  /// For each of the `ends`, how many words a search from `begin` expands before it gets there.
  [[nodiscard]] std::vector<std::size_t> words_expanded(Place begin,
                                                        const std::vector<Place>& ends) const;

  /// The words of each component.
  [[nodiscard]] std::vector<std::vector<Place>> components() const;

  [[nodiscard]] std::size_t edges() const { return edges_; }

 private:
  using Frontiers = std::array<std::vector<Place>, 2>;

  [[nodiscard]] int search_both_ways(Frontiers frontiers, std::size_t& effort) const;
  [[nodiscard]] std::u32string_view word(Place place) const;
  void link_patterns(std::size_t position);
  void for_each_neighbour(Place place, auto visit) const;

  const Words& words_;
  std::size_t length_ = 0;
  std::u32string letters_;
  /// For each word and position, the next word that differs only there, round a ring.
  std::vector<Place> rings_;
  std::size_t edges_ = 0;
};

}  // namespace ladder
