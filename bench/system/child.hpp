#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bench/system/janitor.hpp"
#include "bench/system/supervisor.hpp"

namespace ladder {

using Command = std::vector<std::string>;

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;

/// Deep enough for any recursion. An adapter that makes its own stack makes it this large too.
inline constexpr std::uint64_t stack_bytes = 512 * mebibyte;

/// Where a program runs.
struct Workplace {
  std::filesystem::path folder;        ///< Empty: ours.
  Confinement* confinement = nullptr;  ///< Null if it is trusted.
};

struct Program {
  Command command;                     ///< It is run with no shell.
  std::vector<std::string> variables;  ///< NAME=VALUE, for its environment.
  std::string_view preload;            ///< The bytes of a shared library to load before all others.
  Workplace workplace;
  bool is_timed = false;
  /// If set, this is called again and again while it is waited for, and may throw to end that.
  std::function<void()> while_waiting;
};

/// A program in a process group of its own, all of which is killed with this object.
class Child {
 public:
  static constexpr int cannot_run = 127;  ///< As in a shell.

  struct State {
    enum : std::uint8_t { running, stopped, exited, killed } kind = running;
    int code = 0;  ///< The exit code, or the signal.
  };

  /// It gets these as its standard streams.
  Child(const Program& program, const Descriptor& input, const Descriptor& output,
        const Descriptor& errors);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  [[nodiscard]] pid_t id() const { return pid_; }
  [[nodiscard]] State state() const;
  /// Null if it is trusted.
  Supervisor* supervisor() { return supervisor_ ? &*supervisor_ : nullptr; }

 private:
  std::optional<Supervisor> supervisor_;
  pid_t pid_ = 0;
  std::optional<Janitor> janitor_;
};

/// The same command, with its standard input read from the file.
Command with_input(const std::filesystem::path& file, Command command);

/// The folders that a variable such as PATH lists.
std::vector<std::filesystem::path> folders_in(const char* variable);

/// Where a program of this name is on PATH, if it is.
std::optional<std::filesystem::path> find_program(std::string_view name);

}  // namespace ladder
