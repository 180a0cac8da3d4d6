// What the kernel knows of a process's time and memory.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <sys/types.h>

namespace ladder {

/// Totals over all of a process's threads.
struct ProcessTimes {
  double running_ns = 0;
  double waiting_ns = 0;  ///< Ready to run, with no core free. 0 if the kernel does not say.

  double stolen_ns = 0;  ///< From the whole machine, if it is a virtual one.

  static ProcessTimes of(pid_t process);

  ProcessTimes operator-(const ProcessTimes& earlier) const {
    return {running_ns - earlier.running_ns, waiting_ns - earlier.waiting_ns,
            stolen_ns - earlier.stolen_ns};
  }

  /// How much of a stretch on the wall clock was the process's own: all but its waits for a core.
  /// Sleep counts. So does a thread's wait for another of its threads, since that one was running.
  [[nodiscard]] double own_part(double wall_ns) const;
  /// How much of it other processes took.
  [[nodiscard]] double lost_part(double wall_ns) const;
};

/// Follows a process from some moment to its end. The kernel forgets a thread's waits when that
/// ends, so this has to look now and then.
class TimesLog {
 public:
  explicit TimesLog(pid_t process);

  void look();
  /// Since it was made, as of the last look.
  [[nodiscard]] ProcessTimes used() const { return latest_ - start_; }

 private:
  pid_t process_;
  std::map<pid_t, double> waits_;  ///< By thread.
  ProcessTimes start_;
  ProcessTimes latest_;
};

/// The processor time of the calling thread.
double thread_running_ns();

struct Resident {
  std::uint64_t bytes = 0;
  std::uint64_t peak_bytes = 0;

  static Resident of(pid_t process);
};

/// The pages that a process has written outside any heap.
struct OffHeap {
  std::int64_t static_bytes = 0;  ///< In its executable's own variables.
  std::int64_t stack_bytes = 0;

  static OffHeap of(pid_t process);
};

std::vector<pid_t> members_of(pid_t group);

/// Brings a process's peak down to what it holds now.
void forget_peak(pid_t process);

}  // namespace ladder
