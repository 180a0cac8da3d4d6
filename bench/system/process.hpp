#pragma once

#include "bench/system/channel.hpp"
#include "bench/system/child.hpp"

namespace ladder {

/// Why a process was given up on.
struct Ending {
  enum Kind : std::uint8_t {
    none,
    exited,
    killed,
    stopped,
    out_of_time,
    out_of_memory,
    out_of_space,
    out_of_processes
  } kind = none;
  int code = 0;      ///< The exit code, or the signal.
  double limit = 0;  ///< The seconds, bytes or processes that it passed.
};

/// The limit, less what would come near all the memory of the machine or its container. There the
/// kernel would end the child with no cause, or end us; and a child grows between weighings.
std::uint64_t within_memory(std::uint64_t limit, std::uint64_t machine);

/// A child that is held to limits of time, resident memory, files and processes while it is waited
/// for. Time that it spends paused, or waiting for a core, does not count.
class Process {
 public:
  Process(const Program& program, std::uint64_t memory_bytes);

  /// Sends the request, and returns the next line of output. If none comes, `ending` says why.
  std::optional<std::string> exchange(std::string_view request, double seconds);

  /// Sends the request, and reads until the output is closed or passes `most_bytes`. If something
  /// else comes first, `ending` says what. `meanwhile` is called every few hundredths of a second.
  void read_all(std::string_view request, double seconds, std::size_t most_bytes,
                const std::function<void()>& meanwhile);

  /// Waits for the end. True after exit code 0.
  bool wait(double seconds);

  [[nodiscard]] const Ending& ending() const { return ending_; }
  [[nodiscard]] const std::string& output() const { return channel_.unread(); }
  [[nodiscard]] std::string errors() const { return channel_.error_text(); }
  [[nodiscard]] pid_t id() const { return child_.id(); }

  [[nodiscard]] std::optional<int> exit_code() const {
    return ending_.kind == Ending::exited ? std::optional(ending_.code) : std::nullopt;
  }

  /// Whether it or this program was paused during the last exchange, which then has no true time.
  [[nodiscard]] bool was_paused() const { return was_paused_; }

 private:
  /// Moves bytes until `done` holds, or the child ends or passes a limit.
  Ending pump(std::string_view request, double seconds, const std::function<bool()>& done);
  /// The limit that it has passed, other than that of time. This looks only now and then.
  Ending weigh();

  std::uint64_t memory_bytes_;
  Confinement* confinement_;
  std::function<void()> while_waiting_;
  Channel channel_;
  Child child_;
  double seconds_unweighed_ = 0;
  bool was_paused_ = false;
  Ending ending_;
};

}  // namespace ladder
