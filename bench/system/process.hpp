#pragma once

#include <optional>
#include <vector>

#include "bench/system/clock.hpp"
#include "bench/system/janitor.hpp"
#include "bench/system/status.hpp"

namespace ladder {

using Command = std::vector<std::string>;

/// A child in a process group of its own, all of which is killed when this is destroyed.
/// While it is waited for, the group's resident memory is held to a limit.
class Process {
 public:
  /// The exit code by which a child says that it ran out of memory.
  static constexpr int out_of_memory = 97;

  /// Runs a function in a copy of this program. The memory limit is on top of what it inherits.
  Process(const std::function<void()>& body, std::uint64_t memory_bytes);

  /// Runs a program, with no shell, and with a stack for deep recursion.
  Process(const Command& command, std::uint64_t memory_bytes);

  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Sends the request, and returns the next line of output. If none comes, `outcome` says why.
  std::optional<std::string> exchange(std::string_view request, double seconds);

  /// Waits for the end. It is `ok` after exit code 0.
  Outcome wait(double seconds);

  [[nodiscard]] const Outcome& outcome() const { return outcome_; }
  [[nodiscard]] const std::string& output() const { return output_; }
  /// The start and the end of what it wrote to standard error.
  [[nodiscard]] std::string errors() const;
  [[nodiscard]] std::optional<int> exit_code() const { return exit_code_; }
  [[nodiscard]] pid_t id() const { return pid_; }

 private:
  void start(const std::function<void()>& body);
  /// Moves bytes until `done` holds, or the child ends or passes a limit. True if `done` held.
  bool pump(std::string_view request, double seconds, const std::function<bool()>& done);
  bool transfer(std::string_view& request, int milliseconds);
  bool has_ended();

  Pipe input_;
  Pipe output_pipe_;
  Pipe error_pipe_;
  std::uint64_t memory_bytes_;
  std::uint64_t inherited_bytes_ = 0;
  pid_t pid_ = -1;
  std::optional<Janitor> janitor_;
  Stopwatch since_memory_check_;
  std::string output_;
  std::string first_errors_;
  std::string last_errors_;
  std::optional<int> exit_code_;
  Outcome outcome_;
};

/// Whether a program of this name is on PATH.
bool is_installed(const std::string& program);

}  // namespace ladder
