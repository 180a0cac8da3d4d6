#pragma once

#include <sched.h>

namespace ladder {

/// While it lives, keeps this thread and the processes that it starts on the core that it is on,
/// and on as many more as asked. Cores differ in speed from moment to moment, so solvers that are
/// compared must share one, and so must the calibration kernel.
class Pinned {
 public:
  explicit Pinned(unsigned cores);
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
  ~Pinned();

 private:
  cpu_set_t before_{};
};

}  // namespace ladder
