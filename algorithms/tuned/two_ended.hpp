// The state of a search from both ends that neither allocates nor clears for a query.
// Each side of each query has a stamp of its own, so older marks simply mean "not visited".
#pragma once

#include <algorithm>
#include <limits>
#include <utility>

#include "algorithms/core/observer.hpp"
#include "algorithms/core/word_table.hpp"

namespace ladder {

using Stamp = std::uint16_t;

/// One side's queue. A word is written at `tail` before it is known to be new, to save a branch.
struct Frontier {
  WordId* head;
  WordId* tail;
  Stamp stamp;
};

class TwoEnded {
 public:
  explicit TwoEnded(std::size_t vertices)
      : marks_(vertices, 0), forward_(vertices + 1), backward_(vertices + 1) {}

  [[nodiscard]] Stamp* marks() { return marks_.data(); }

  /// Grows the smaller frontier by a level until the two meet. `grow(level, near, far_stamp,
  /// length)` marks and queues the level's new neighbours, and is true on finding a far mark.
  template <class Watch>
  int search(const WordTable& words, Ends<WordId> sources, Ends<WordId> targets, Watch watch,
             auto grow) {
    if (last_stamp_ > std::numeric_limits<Stamp>::max() - 2) {
      std::ranges::fill(marks_, 0);
      last_stamp_ = 0;
    }
    const auto start = [&](Flat<WordId>& queue, Ends<WordId> ends) {
      Frontier side{queue.data(), queue.data(), ++last_stamp_};
      for (const WordId id : ends) {
        watch.reach(words[id]);
        marks_[id] = side.stamp;
        *side.tail++ = id;
      }
      return side;
    };
    Frontier near = start(forward_, sources);
    Frontier far = start(backward_, targets);
    for (int length = 1; near.head != near.tail; ++length) {
      if (near.tail - near.head > far.tail - far.head) std::swap(near, far);
      const std::span<const WordId> level(std::exchange(near.head, near.tail), near.tail);
      watch.levels(level, {far.head, far.tail}, near.stamp < far.stamp ? Side::begin : Side::end);
      if (grow(level, near, far.stamp, length)) return length + 1;
    }
    return no_ladder;
  }

 private:
  Flat<Stamp> marks_;
  Flat<WordId> forward_;
  Flat<WordId> backward_;
  Stamp last_stamp_ = 0;
};

}  // namespace ladder
