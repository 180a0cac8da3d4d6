#pragma once

#include <cstdint>

namespace ladder {

/// While it lives, counts the bytes asked of operator new, and makes it throw std::bad_alloc past a
/// limit.
class HeapMeter {
 public:
  explicit HeapMeter(std::uint64_t limit_bytes);
  HeapMeter(const HeapMeter&) = delete;
  HeapMeter& operator=(const HeapMeter&) = delete;
  ~HeapMeter();

  [[nodiscard]] static std::uint64_t bytes();
  [[nodiscard]] static std::uint64_t peak_bytes();
};

}  // namespace ladder
