#include "bench/system/one_core.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

namespace ladder {

// Failures are ignored: the times are then noisier, and no less true.
OneCore::OneCore(pid_t other) {
  ::sched_getaffinity(0, sizeof before_, &before_);
  cpu_set_t here{};
  CPU_SET(std::max(0, ::sched_getcpu()), &here);
  ::sched_setaffinity(0, sizeof here, &here);
  std::error_code ignored;
  for (const auto& thread :
       std::filesystem::directory_iterator(fmt::format("/proc/{}/task", other), ignored)) {
    ::sched_setaffinity(std::stoi(thread.path().filename()), sizeof here, &here);
  }
}

OneCore::~OneCore() { ::sched_setaffinity(0, sizeof before_, &before_); }

}  // namespace ladder
