#pragma once

#include <cstdint>
#include <new>

namespace ladder {

std::uint64_t physical_memory();

/// What a solver may use while it prepares.
struct Resources {
  std::uint64_t memory_bytes = physical_memory() / 2;
  unsigned threads = 1;

  /// Refuses an index that would not fit, before it is allocated.
  void require(std::uint64_t bytes) const;
};

class WouldNotFit : public std::bad_alloc {
 public:
  explicit WouldNotFit(std::uint64_t bytes) : bytes_(bytes) {}
  [[nodiscard]] const char* what() const noexcept override {
    return "the solver's index would not fit in memory";
  }
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 private:
  std::uint64_t bytes_;
};

}  // namespace ladder
