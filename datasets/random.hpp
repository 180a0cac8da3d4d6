#pragma once

#include <cstdint>
#include <stdexcept>
#include <utility>

namespace ladder {

/// SplitMix64, with its own range sampling. The standard distributions differ between libraries,
/// and a seed must give the same words for ever, so nothing here may change.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  static std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30U) * 0xbf58'476d'1ce4'e5b9;
    value = (value ^ value >> 27U) * 0x94d0'49bb'1331'11eb;
    return value ^ value >> 31U;
  }

  /// From 0 to `bound` - 1. The bias is under bound / 2^64.
  std::size_t below(std::size_t bound) {
    if (bound == 0) throw std::logic_error("there is nothing to draw from");
    return mix(state_ += 0x9e37'79b9'7f4a'7c15) % bound;
  }

  std::size_t between(std::size_t least, std::size_t most) {
    return least + below(most - least + 1);
  }

  bool one_in(std::size_t chances) { return below(chances) == 0; }

  const auto& pick(const auto& items) { return items[below(items.size())]; }

  void shuffle(auto&& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace ladder
