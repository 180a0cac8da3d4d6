// What a solver is built and started for.
#pragma once

#include "bench/system/status.hpp"

namespace ladder {

/// `sanitize` is a check that stops at memory errors, for a solver that `has_sanitizers`.
/// `count` is timing, with instructions for a clock. `sample` runs it under a profiler.
enum class Purpose : std::uint8_t { check, sanitize, time, meter, count, sample };

struct Conditions {
  Purpose purpose = Purpose::check;
  Limits limits;
  unsigned threads = 1;
  bool simulates_misses = false;  ///< Where the purpose is `count`.
  std::uint32_t seed = 0;         ///< For what its runtime would otherwise draw by chance.

  /// Only the growth of a solver that is known to be wrong does without.
  bool checks_answers = true;
  std::function<void()> while_waiting;  ///< See Program.

  /// When a solver is measured, its limit is for what the meter finds. Its process is then only
  /// held to a net under that, with room for the list and the language's runtime.
  [[nodiscard]] std::uint64_t process_bytes() const {
    const bool is_measured = purpose >= Purpose::time;
    return is_measured ? (2 * limits.memory_bytes) + (512 * mebibyte) : limits.memory_bytes;
  }
};

}  // namespace ladder
