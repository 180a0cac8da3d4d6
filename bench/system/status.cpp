#include "bench/system/status.hpp"

#include <csignal>
#include <cstring>

#include <fmt/format.h>

namespace ladder {
namespace {

/// A program's own faults raise other signals.
bool comes_from_outside(int signal) {
  return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP ||
         signal == SIGQUIT || signal == SIGXCPU || signal == SIGUSR1 || signal == SIGUSR2;
}

Outcome outcome_of_exit(int code, const std::string& errors) {
  constexpr int out_of_memory = 97;  // By the solver protocol.
  constexpr int by_signal = 128;     // How a shell or a JVM passes a signal on.
  if (code == 0) return {Status::crash, "it exited without an answer\n" + errors};
  if (code == out_of_memory) return {Status::memory, errors.empty() ? "ran out of memory" : errors};
  const bool is_its_own = code != Child::cannot_run && !comes_from_outside(code - by_signal);
  return {is_its_own ? Status::crash : Status::unjudged,
          fmt::format("exit code {}\n{}", code, errors)};
}

}  // namespace

std::string gist_of(std::string_view detail) {
  std::string_view gist;
  for_each_line(detail, [&](std::string_view line, std::size_t /*number*/) {
    const auto is_error = [](std::string_view text) {
      return text.find("rror") != std::string_view::npos;
    };
    if (gist.empty() || (is_error(line) && !is_error(gist))) gist = line;
  });
  return printable(gist, 300);
}

Outcome outcome_of(const Process& process) {
  const auto [kind, code, limit] = process.ending();
  if (kind == Ending::exited) return outcome_of_exit(code, process.errors());
  if (kind == Ending::out_of_time)
    return {Status::timeout, fmt::format("no answer within {:.3g} s", limit)};
  if (kind == Ending::out_of_memory)
    return {Status::memory, fmt::format("used more than {:.0f} MiB", limit / mebibyte)};
  if (kind == Ending::out_of_space)
    return {Status::memory, fmt::format("wrote more than {:.0f} MiB of files", limit / mebibyte)};
  if (kind == Ending::out_of_processes)
    return {Status::memory, fmt::format("had more than {:.0f} processes", limit)};
  if (kind != Ending::killed)
    return {Status::unjudged, "its process was stopped, and not continued"};
  const std::string signal = fmt::format("{} (signal {})", ::strsignal(code), code);
  return comes_from_outside(code)
             ? Outcome{Status::unjudged, "its process was ended from outside: " + signal}
             : Outcome{Status::crash, signal + '\n' + process.errors()};
}

}  // namespace ladder
