// The system calls that Landlock does not cover. A seccomp filter refuses most of them outright,
// and asks this process about those that have to be judged or told of.

#pragma once

#include <sys/types.h>

#include "bench/system/confinement.hpp"
#include "bench/system/descriptor.hpp"

namespace ladder {

inline constexpr std::string_view listener_is_taken =
    "another program holds the one seccomp listener that a process may have";

/// For one child and its process group. Make it before the fork.
class Supervisor {
 public:
  explicit Supervisor(Confinement& confinement);

  /// In the child, for good. With `watches_files`, each use of a file waits until it has been
  /// noted, so that is not for a timed process. Throws std::runtime_error.
  void filter_this_process(bool watches_files);
  /// In the parent.
  void attach(pid_t child);

  /// Readable while a call waits for `answer`.
  [[nodiscard]] int descriptor() const { return listener_.get(); }
  void answer();

 private:
  Confinement& confinement_;
  Descriptor parent_end_;
  Descriptor child_end_;
  Descriptor listener_;
  pid_t group_ = 0;
};

}  // namespace ladder
