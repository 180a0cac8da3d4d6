#include "bench/system/heap_meter.hpp"
#include "bench/system/usage.hpp"
#include "tests/testing.hpp"

namespace ladder {

TEST_CASE("a solver is charged for sleeping and for its own threads, and not for other processes") {
  CHECK(ProcessTimes{.running_ns = 30, .waiting_ns = 70}.own_part(100) == 30);
  CHECK(ProcessTimes{.running_ns = 30, .waiting_ns = 0}.own_part(100) == 100);
  CHECK(ProcessTimes{.running_ns = 30, .waiting_ns = 20}.own_part(100) == 80);
  // Three threads on one core wait for each other. On three cores they do not.
  CHECK(ProcessTimes{.running_ns = 100, .waiting_ns = 200}.own_part(100) == 100);
  CHECK(ProcessTimes{.running_ns = 300, .waiting_ns = 0}.own_part(100) == 100);
}

TEST_CASE("the heap meter ignores what was allocated before it") {
  std::vector<char> block(5000, 'x');
  std::pair<std::uint64_t, std::uint64_t> held_and_peak;
  {
    const HeapMeter meter(1'000'000);
    block = std::vector<char>(300);
    block.resize(700);
    held_and_peak = {HeapMeter::bytes(), HeapMeter::peak_bytes()};
  }
  CHECK(held_and_peak.first == block.capacity());
  CHECK(held_and_peak.second == block.capacity() + 300);
}

}  // namespace ladder
