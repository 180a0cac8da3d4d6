// Hashing, table look-ups and branches that cannot be guessed: what slows the solvers slows this.
// Runs are compared by it across releases, so it must never change.

#include "bench/run/calibration.hpp"

#include <array>

#include <benchmark/benchmark.h>

#include "bench/system/clock.hpp"
#include "datasets/random.hpp"

namespace ladder {

double calibration_ns() {
  static std::array<std::uint32_t, 1U << 15U> table;
  table.fill(1);
  const Stopwatch stopwatch;
  for (std::uint64_t step = 0; step < 200'000; ++step) {
    std::uint64_t hash = Random::mix(step);
    for (int probe = 0; probe < 4; ++probe, hash >>= 15U)
      table[hash % table.size()] += static_cast<std::uint32_t>(hash);
    if (hash % 8 == 0) benchmark::DoNotOptimize(table[step % table.size()]);
  }
  benchmark::DoNotOptimize(table);
  return stopwatch.nanoseconds();
}

}  // namespace ladder
