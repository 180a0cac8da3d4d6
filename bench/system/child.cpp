#include "bench/system/child.hpp"

#include <csignal>
#include <cstring>
#include <filesystem>
#include <sstream>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "bench/system/status.hpp"

namespace ladder {
namespace {

void set_limit(auto resource, rlim_t value) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  ::setrlimit(resource, &limit);
}

int exit_code_of(const std::function<void()>& body) {
  try {
    body();
    return 0;
  } catch (const std::bad_alloc&) {
    return Child::out_of_memory;
  } catch (const std::exception& error) {
    ::dprintf(STDERR_FILENO, "%s\n", error.what());
    return 1;
  } catch (...) {
    return 1;
  }
}

}  // namespace

Child::Child(const std::function<void()>& body, const Descriptor& input, const Descriptor& output,
             const Descriptor& errors)
    : pid_(checked(::fork(), "fork")) {
  if (pid_ == 0) {
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_limit(RLIMIT_CORE, 0);
    for (const int signal : {SIGABRT, SIGSEGV, SIGTERM}) std::ignore = std::signal(signal, SIG_DFL);
    ::dup2(input.get(), STDIN_FILENO);
    ::dup2(output.get(), STDOUT_FILENO);
    ::dup2(errors.get(), STDERR_FILENO);
    ::closefrom(STDERR_FILENO + 1);
    ::_exit(exit_code_of(body));
  }
  ::setpgid(pid_, pid_);
  janitor_.emplace([this] { ::kill(-pid_, SIGKILL); });
}

Child::~Child() {
  janitor_.reset();
  ::kill(pid_, SIGKILL);  // In case it left its group.
  ::waitpid(pid_, nullptr, 0);
}

Child::State Child::state() const {
  siginfo_t change{};
  // It is not reaped yet, so that its id cannot pass to another process before the group is killed.
  checked(::waitid(P_PID, static_cast<id_t>(pid_), &change, WEXITED | WSTOPPED | WNOHANG | WNOWAIT),
          "waitid");
  if (change.si_pid == 0) return {};
  if (change.si_code == CLD_STOPPED) return {State::stopped, change.si_status};
  return {change.si_code == CLD_EXITED ? State::exited : State::killed, change.si_status};
}

void become(Command command) {
  set_limit(RLIMIT_STACK, 512 * mebibyte);
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  ::execvp(arguments[0], arguments.data());
  ::dprintf(STDERR_FILENO, "cannot run %s: %s\n", arguments[0], std::strerror(errno));
  ::_exit(Child::cannot_run);
}

bool is_installed(std::string_view program) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path == nullptr ? "/usr/bin:/bin" : path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (::access((std::filesystem::path(folder) / program).c_str(), X_OK) == 0) return true;
  }
  return false;
}

}  // namespace ladder
