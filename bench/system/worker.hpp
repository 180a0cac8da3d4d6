// Runs one of our own solvers in a copy of this process, so that whatever it does, the run goes on.
// The copy inherits the workload, and leaves what it found in shared memory.
#pragma once

#include <functional>
#include <new>
#include <type_traits>

#include <sys/mman.h>

#include "bench/system/status.hpp"

namespace ladder {

/// A value that a worker can write and its parent read, even after the worker has crashed.
template <class T>
  requires std::is_trivially_copyable_v<T>
class Shared {
 public:
  Shared()
      : memory_(
            ::mmap(nullptr, sizeof(T), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)) {
    if (memory_ == MAP_FAILED) throw std::bad_alloc();
    new (memory_) T{};
  }
  Shared(const Shared&) = delete;
  Shared& operator=(const Shared&) = delete;
  ~Shared() { ::munmap(memory_, sizeof(T)); }

  T& operator*() const { return *static_cast<T*>(memory_); }
  T* operator->() const { return static_cast<T*>(memory_); }

 private:
  void* memory_;
};

/// Inside a worker: ends it with `timeout` unless this is called again within so many seconds.
void allow_seconds(double seconds);

Outcome run_worker(const Limits& limits, const std::function<void()>& body);

/// The outcome of needing so many bytes, or of needing too many if that is 0.
Outcome too_large(std::uint64_t needed_bytes, const Limits& limits);

}  // namespace ladder
