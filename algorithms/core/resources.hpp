#pragma once

#include <cstdint>
#include <limits>
#include <new>
#include <stdexcept>
#include <string>

namespace ladder {

/// What the machine has, or less where this process is confined by a control group or its affinity.
/// The files that say so are looked for under `root`.
std::uint64_t usable_memory();
std::uint64_t usable_memory(const std::string& root);
unsigned usable_cores(const std::string& root = "/");

/// What a solver may use while it prepares.
struct Resources {
  std::uint64_t memory_bytes = usable_memory() / 2;
  unsigned threads = 1;
  double seconds = std::numeric_limits<double>::infinity();
  bool vector_instructions = true;  ///< Those that only some processors have.

  /// Refuses an index that would not fit, before it is allocated.
  void require(std::uint64_t bytes) const;
};

class WouldTakeTooLong : public std::runtime_error {
 public:
  explicit WouldTakeTooLong(double least_seconds)
      : std::runtime_error("the solver's index would take too long to build"),
        seconds(least_seconds) {}

  double seconds;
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
