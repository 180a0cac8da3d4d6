#pragma once

#include <functional>

#include "bench/system/descriptor.hpp"

namespace ladder {

/// Cleans up when it is destroyed, or when this program ends in any way, even by SIGKILL: the job
/// is done by a process of its own, which waits for a pipe to close.
class Janitor {
 public:
  explicit Janitor(const std::function<void()>& clean_up);
  Janitor(const Janitor&) = delete;
  Janitor& operator=(const Janitor&) = delete;
  ~Janitor();

 private:
  Pipe lifeline_;
  pid_t pid_;
};

}  // namespace ladder
