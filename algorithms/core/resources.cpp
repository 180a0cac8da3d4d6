#include "algorithms/core/resources.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>

#include <sched.h>
#include <unistd.h>

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// Calls `visit(folder)` for this process's control group under a controller, and each group above
/// it, in both versions of the hierarchy.
void for_each_group(const fs::path& root, const std::string& controller, auto visit) {
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string id, controllers, group; std::getline(groups, id, ':') &&
                                           std::getline(groups, controllers, ':') &&
                                           std::getline(groups, group);) {
    if (!controllers.empty() &&
        (',' + controllers + ',').find(',' + controller + ',') == std::string::npos)
      continue;
    fs::path folder = root / "sys/fs/cgroup" / controllers;
    visit(folder);
    for (const fs::path& part : fs::path(group).relative_path()) visit(folder /= part);
  }
}

}  // namespace

std::uint64_t usable_memory(const std::string& root) {
  auto bytes = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
               static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
  for_each_group(root, "memory", [&](const fs::path& group) {
    for (const char* file : {"memory.max", "memory.limit_in_bytes"}) {
      if (std::uint64_t limit = 0; std::ifstream(group / file) >> limit)
        bytes = std::min(bytes, limit);
    }
  });
  return bytes;
}

std::uint64_t usable_memory() {
  static const std::uint64_t bytes = usable_memory("/");
  return bytes;
}

unsigned usable_cores(const std::string& root) {
  auto cores = static_cast<double>(::sysconf(_SC_NPROCESSORS_ONLN));
#ifdef __linux__
  if (cpu_set_t allowed{}; ::sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    cores = CPU_COUNT(&allowed);
#endif
  for_each_group(root, "cpu", [&](const fs::path& group) {
    double quota = 0;
    double period = 0;
    std::ifstream(group / "cpu.max") >> quota >> period;
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
    if (quota > 0 && period > 0) cores = std::min(cores, std::ceil(quota / period));
  });
  return static_cast<unsigned>(cores);
}

void Resources::require(std::uint64_t bytes) const {
  if (bytes > memory_bytes) throw WouldNotFit(bytes);
}

}  // namespace ladder
