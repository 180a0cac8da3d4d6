#pragma once

#include <algorithm>
#include <optional>

#include "algorithms/tuned/word_graph.hpp"

namespace ladder {

/// The length of the ladder between every two connected words: a byte each, in one triangle for
/// each component.
class DistanceTable {
 public:
  /// Nothing if the table would pass `max_bytes`, or a length might not fit in a byte.
  template <class Watch>
  static std::optional<DistanceTable> build(const WordGraph& graph, std::uint64_t max_bytes,
                                            Watch watch);

  [[nodiscard]] int length(WordId one, WordId other) const {
    const Place& left = places_[one];
    const Place& right = places_[other];
    if (left.component != right.component) return no_ladder;
    return lengths_[std::max(left.row, right.row) + std::min(left.rank, right.rank)];
  }

 private:
  struct Place {
    std::uint32_t row;  ///< Where its lengths to the words of lower rank start.
    WordId rank;        ///< Within its component.
    WordId component;
  };

  Flat<Place> places_;
  Flat<std::uint8_t> lengths_;
};

}  // namespace ladder
