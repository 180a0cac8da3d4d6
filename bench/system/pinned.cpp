#include "bench/system/pinned.hpp"

#include <algorithm>
#include <utility>

namespace ladder {

// Failures are ignored: the times are then noisier, and no less true.
Pinned::Pinned(unsigned cores) {
  ::sched_getaffinity(0, sizeof before_, &before_);
  cpu_set_t chosen{};
  CPU_SET(std::max(0, ::sched_getcpu()), &chosen);
  for (int core = 0; core < CPU_SETSIZE && std::cmp_less(CPU_COUNT(&chosen), cores); ++core) {
    if (CPU_ISSET(core, &before_)) CPU_SET(core, &chosen);
  }
  ::sched_setaffinity(0, sizeof chosen, &chosen);
}

Pinned::~Pinned() { ::sched_setaffinity(0, sizeof before_, &before_); }

}  // namespace ladder
