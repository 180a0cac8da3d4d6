#include "bench/system/worker.hpp"

#include <csignal>
#include <limits>

#include <fmt/core.h>
#include <sys/time.h>

#include "algorithms/core/resources.hpp"
#include "bench/system/process.hpp"

namespace ladder {

void allow_seconds(double seconds) {
  constexpr long million = 1'000'000;
  const long microseconds = std::max(1L, static_cast<long>(seconds * million));
  const itimerval timer{.it_interval = {},
                        .it_value = {microseconds / million, microseconds % million}};
  ::setitimer(ITIMER_REAL, &timer, nullptr);
}

Outcome run_worker(const Limits& limits, const std::function<void()>& body) {
  const Shared<std::uint64_t> needed_bytes;
  const auto guarded = [&] {
    for (const int signal : {SIGALRM, SIGABRT, SIGSEGV}) std::ignore = std::signal(signal, SIG_DFL);
    allow_seconds(limits.seconds);
    try {
      body();
    } catch (const WouldNotFit& refusal) {
      *needed_bytes = refusal.bytes();
      throw;
    }
  };
  // The heap meter holds the limit exactly. This one is a net under it, with room for the
  // allocator.
  Process worker(guarded, (2 * limits.memory_bytes) + (512 * mebibyte));
  Outcome outcome = worker.wait(std::numeric_limits<double>::infinity());
  if (outcome.status == Status::timeout) {
    outcome.detail = fmt::format("a prepare or a query took more than {:.3g} s", limits.seconds);
  } else if (outcome.status == Status::memory) {
    outcome.detail = too_large(*needed_bytes, limits).detail;
  }
  return outcome;
}

Outcome too_large(std::uint64_t needed_bytes, const Limits& limits) {
  const std::uint64_t limit = limits.memory_bytes / mebibyte;
  if (needed_bytes == 0) return {Status::memory, fmt::format("needed more than {} MiB", limit)};
  return {Status::memory, fmt::format("would need about {} MiB; the limit is {} MiB",
                                      (needed_bytes + mebibyte - 1) / mebibyte, limit)};
}

}  // namespace ladder
