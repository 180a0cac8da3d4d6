#pragma once

#include "bench/system/channel.hpp"
#include "bench/system/child.hpp"
#include "bench/system/status.hpp"

namespace ladder {

/// A child that is held to limits of time and resident memory while it is waited for. Time that it
/// spends paused, or waiting for a core, does not count.
class Process {
 public:
  /// Runs a function in a copy of this program. The memory limit is on top of what it inherits.
  Process(const std::function<void()>& body, std::uint64_t memory_bytes);
  Process(const Command& command, std::uint64_t memory_bytes);

  /// Sends the request, and returns the next line of output. If none comes, `outcome` says why.
  std::optional<std::string> exchange(std::string_view request, double seconds);

  /// Waits for the end. It is `ok` after exit code 0.
  Outcome wait(double seconds);

  [[nodiscard]] const Outcome& outcome() const { return outcome_; }
  [[nodiscard]] const std::string& output() const { return channel_.unread(); }
  [[nodiscard]] std::string errors() const { return channel_.error_text(); }
  [[nodiscard]] std::optional<int> exit_code() const { return exit_code_; }
  [[nodiscard]] pid_t id() const { return child_.id(); }

  /// Whether it or this program was paused during the last exchange, which then has no true time.
  [[nodiscard]] bool was_paused() const { return was_paused_; }

 private:
  /// Moves bytes until `done` holds, or the child ends or passes a limit. True if `done` held.
  bool pump(std::string_view request, double seconds, const std::function<bool()>& done);
  bool fits_in_memory();
  void explain_end(Child::State end);

  std::uint64_t memory_bytes_;
  std::uint64_t inherited_bytes_;
  Channel channel_;
  Child child_;
  double seconds_unweighed_ = 0;
  bool was_paused_ = false;
  std::optional<int> exit_code_;
  Outcome outcome_;
};

}  // namespace ladder
