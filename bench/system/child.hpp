#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/system/janitor.hpp"

namespace ladder {

using Command = std::vector<std::string>;

/// A copy of this program in a process group of its own, all of which is killed with this object.
class Child {
 public:
  static constexpr int out_of_memory = 97;  ///< The exit code for it, in the solver protocol too.
  static constexpr int cannot_run = 127;    ///< As in a shell.

  struct State {
    enum : std::uint8_t { running, stopped, exited, killed } kind = running;
    int code = 0;  ///< The exit code, or the signal.
  };

  /// The body runs with these as its standard streams, and no other descriptor.
  Child(const std::function<void()>& body, const Descriptor& input, const Descriptor& output,
        const Descriptor& errors);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  [[nodiscard]] pid_t id() const { return pid_; }
  [[nodiscard]] State state() const;

 private:
  pid_t pid_;
  std::optional<Janitor> janitor_;
};

/// A child's body: runs a program, with no shell, and with a stack for deep recursion.
[[noreturn]] void become(Command command);

/// Whether a program of this name is on PATH.
bool is_installed(std::string_view program);

}  // namespace ladder
