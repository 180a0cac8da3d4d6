#pragma once

#include <functional>

#include "algorithms/core/resources.hpp"
#include "bench/measure/calibration.hpp"
#include "bench/system/clock.hpp"

namespace ladder {

/// What measuring takes from the machine, so that a test can stand in for it.
struct Host {
  std::function<double()> now_ns = [start = Stopwatch()] { return start.nanoseconds(); };
  std::function<double()> calibrate = calibration_ns;
  std::uint64_t memory_bytes = usable_memory();
};

}  // namespace ladder
