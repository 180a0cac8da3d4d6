#include "bench/system/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

#include <sys/resource.h>

#include "algorithms/core/resources.hpp"

namespace ladder {

std::size_t room_for_solvers(std::uint64_t bytes_each) {
  constexpr std::uint64_t descriptors_each = 30;  // For up to four processes, and a build.
  rlimit descriptors{};
  ::getrlimit(RLIMIT_NOFILE, &descriptors);
  return std::max<std::uint64_t>(
      1, std::min<std::uint64_t>({usable_cores(), usable_memory() / 4 * 3 / bytes_each,
                                  descriptors.rlim_cur / descriptors_each}));
}

void in_parallel(std::size_t count, std::size_t threads,
                 const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_work = [&] {
    try {
      for (std::size_t index = 0; (index = next++) < count;) work(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  while (others.size() + 1 < std::min(count, threads))
    others.push_back(std::async(std::launch::async, take_work));
  take_work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace ladder
