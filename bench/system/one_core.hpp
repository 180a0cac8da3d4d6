#pragma once

#include <sched.h>

namespace ladder {

/// While it lives, keeps this thread and all those of another process on one core. Cores that are
/// shared with other work differ in speed, so a calibration is only good for the core it ran on.
class OneCore {
 public:
  explicit OneCore(pid_t other);
  OneCore(const OneCore&) = delete;
  OneCore& operator=(const OneCore&) = delete;
  ~OneCore();

 private:
  cpu_set_t before_{};
};

}  // namespace ladder
