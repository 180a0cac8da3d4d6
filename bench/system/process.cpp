#include "bench/system/process.hpp"

#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <fmt/core.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace ladder {
namespace {

constexpr std::size_t kept_error_bytes = 4000;

std::uint64_t resident_bytes(const std::filesystem::path& proc_entry) {
  std::uint64_t pages = 0;
  std::ifstream(proc_entry / "statm") >> pages >> pages;
  return pages * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
}

// Address-space limits will not do: a JVM or a sanitizer reserves far more than it touches.
std::uint64_t group_resident_bytes(pid_t group) {
  std::uint64_t bytes = 0;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    const auto pid = static_cast<pid_t>(std::strtol(entry.path().filename().c_str(), nullptr, 10));
    if (pid > 0 && ::getpgid(pid) == group) bytes += resident_bytes(entry.path());
  }
  return bytes;
}

void set_limit(auto resource, rlim_t value) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  ::setrlimit(resource, &limit);
}

}  // namespace

Process::Process(const std::function<void()>& body, std::uint64_t memory_bytes)
    : memory_bytes_(memory_bytes), inherited_bytes_(resident_bytes("/proc/self")) {
  start(body);
}

Process::Process(const Command& command, std::uint64_t memory_bytes) : memory_bytes_(memory_bytes) {
  start([&] {
    set_limit(RLIMIT_STACK, 512 * mebibyte);
    Command words = command;
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    ::execvp(arguments[0], arguments.data());
    throw std::system_error(errno, std::generic_category(), "cannot run " + command[0]);
  });
}

void Process::start(const std::function<void()>& body) {
  pid_ = checked(::fork(), "fork");
  if (pid_ == 0) {
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_limit(RLIMIT_CORE, 0);
    ::dup2(input_.reader.get(), STDIN_FILENO);
    ::dup2(output_pipe_.writer.get(), STDOUT_FILENO);
    ::dup2(error_pipe_.writer.get(), STDERR_FILENO);
    ::closefrom(STDERR_FILENO + 1);
    int code = 0;
    try {
      body();
    } catch (const std::bad_alloc&) {
      code = out_of_memory;
    } catch (const std::exception& error) {
      ::dprintf(STDERR_FILENO, "%s\n", error.what());
      code = 1;
    } catch (...) {
      code = 1;
    }
    ::_exit(code);
  }
  ::setpgid(pid_, pid_);
  janitor_.emplace([this] { ::kill(-pid_, SIGKILL); });
  // The input's read end stays open here too, so that writing to a dead child raises no SIGPIPE.
  output_pipe_.writer.close();
  error_pipe_.writer.close();
  ::fcntl(input_.writer.get(), F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  janitor_.reset();
  ::kill(pid_, SIGKILL);  // In case it left its group.
  ::waitpid(pid_, nullptr, 0);
}

std::optional<std::string> Process::exchange(std::string_view request, double seconds) {
  constexpr std::size_t longest_line = 1U << 16U;
  const auto line_end = [&] { return std::min(output_.find('\n'), longest_line); };
  if (!pump(request, seconds, [&] { return line_end() < output_.size(); })) {
    if (outcome_.ok()) outcome_ = {Status::crash, "it exited without an answer\n" + errors()};
    return std::nullopt;
  }
  std::string line = output_.substr(0, line_end());
  output_.erase(0, line.size() + 1);
  return line;
}

Outcome Process::wait(double seconds) {
  input_.writer.close();
  pump({}, seconds, [] { return false; });
  return outcome_;
}

std::string Process::errors() const {
  return first_errors_ + (last_errors_.size() < kept_error_bytes ? "" : "\n[...]\n") + last_errors_;
}

bool Process::pump(std::string_view request, double seconds, const std::function<bool()>& done) {
  const Stopwatch stopwatch;
  while (!done()) {
    const bool moved = transfer(request, output_pipe_.reader.is_open() ? 20 : 1);
    if (!moved && has_ended()) {
      while (stopwatch.seconds() < seconds && transfer(request, 0)) {
      }
      has_ended();  // Again, now that its last words are in.
      return done();
    }
    if (stopwatch.seconds() > seconds && !done()) {
      outcome_ = {Status::timeout, fmt::format("no answer within {:.3g} s", seconds)};
      return false;
    }
    if (since_memory_check_.seconds() < 0.05) continue;
    since_memory_check_ = {};
    if (group_resident_bytes(pid_) > memory_bytes_ + inherited_bytes_) {
      outcome_ = {Status::memory, fmt::format("used more than {} MiB", memory_bytes_ / mebibyte)};
      return false;
    }
  }
  return true;
}

bool Process::transfer(std::string_view& request, int milliseconds) {
  std::array watched{pollfd{request.empty() ? -1 : input_.writer.get(), POLLOUT, 0},
                     pollfd{output_pipe_.reader.get(), POLLIN, 0},
                     pollfd{error_pipe_.reader.get(), POLLIN, 0}};
  if (::poll(watched.data(), watched.size(), milliseconds) <= 0) return false;
  const auto drain = [](Descriptor& pipe, std::string& into) {
    std::array<char, 1U << 16U> piece;
    const ssize_t size = ::read(pipe.get(), piece.data(), piece.size());
    if (size > 0) into.append(piece.data(), static_cast<std::size_t>(size));
    if (size == 0) pipe.close();
  };
  if (watched[0].revents != 0) {
    const ssize_t written = ::write(input_.writer.get(), request.data(), request.size());
    request.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
  }
  if (watched[1].revents != 0) drain(output_pipe_.reader, output_);
  if (watched[2].revents != 0) {
    drain(error_pipe_.reader, last_errors_);
    const std::size_t room = std::min(kept_error_bytes - first_errors_.size(), last_errors_.size());
    first_errors_ += last_errors_.substr(0, room);
    last_errors_.erase(
        0, std::max(room, last_errors_.size() - std::min(last_errors_.size(), kept_error_bytes)));
  }
  return true;
}

bool Process::has_ended() {
  siginfo_t ending{};
  // It is not reaped yet, so that its id cannot pass to another process before the group is killed.
  ::waitid(P_PID, static_cast<id_t>(pid_), &ending, WEXITED | WNOHANG | WNOWAIT);
  if (ending.si_pid == 0) return false;
  const int code = ending.si_status;
  if (ending.si_code != CLD_EXITED) {
    outcome_ = {code == SIGALRM ? Status::timeout : Status::crash,
                fmt::format("{} (signal {})\n{}", ::strsignal(code), code, errors())};
    return true;
  }
  exit_code_ = code;
  if (code == out_of_memory) {
    outcome_ = {Status::memory, errors().empty() ? "ran out of memory" : errors()};
  } else if (code != 0) {
    outcome_ = {Status::crash, fmt::format("exit code {}\n{}", code, errors())};
  }
  return true;
}

bool is_installed(const std::string& program) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path == nullptr ? "/usr/bin:/bin" : path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (::access((std::filesystem::path(folder) / program).c_str(), X_OK) == 0) return true;
  }
  return false;
}

}  // namespace ladder
