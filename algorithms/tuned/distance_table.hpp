#pragma once

#include <algorithm>
#include <optional>

#include "algorithms/tuned/word_graph.hpp"

namespace ladder {

/// The length of the ladder between every two connected words: a byte each, in one triangle for
/// each component.
class DistanceTable {
 public:
  /// Nothing if the table would pass three quarters of the memory, or a length might not fit in a
  /// byte.
  template <class Watch>
  static std::optional<DistanceTable> build(const WordGraph& graph, const Resources& resources,
                                            Watch watch);

  [[nodiscard]] int length(WordId one, WordId other) const {
    return are_connected(one, other) ? *steps_between(one, other) + 1 : no_ladder;
  }

  [[gnu::always_inline]] void prefetch(WordId one, WordId other) const {
    __builtin_prefetch(steps_between(one, other));
  }

 private:
  [[nodiscard]] bool are_connected(WordId one, WordId other) const {
    return places_[one].component == places_[other].component;
  }

  /// For words that are not connected, it is some other place in the table, or its end.
  [[nodiscard]] const std::uint8_t* steps_between(WordId one, WordId other) const {
    const Place& left = places_[one];
    const Place& right = places_[other];
    return steps_.data() + std::max(left.row, right.row) + std::min(left.rank, right.rank);
  }

  struct Place {
    std::uint32_t row;  ///< Where its steps to the words of lower rank start.
    WordId rank;        ///< Within its component.
    WordId component;
  };

  Flat<Place> places_;
  Flat<std::uint8_t> steps_;
};

}  // namespace ladder
