#include "bench/system/child.hpp"

#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace ladder {
namespace {

void set_limit(auto resource, rlim_t value) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  ::setrlimit(resource, &limit);
}

/// From memory, since a temporary folder may forbid running what is in it.
void preload(std::string_view library) {
  constexpr int descriptor = 9;  // Clear of those that adapters use.
  ::dup2(::memfd_create("preload", MFD_CLOEXEC), descriptor);
  if (::write(descriptor, library.data(), library.size()) == std::ssize(library))
    ::setenv("LD_PRELOAD", "/proc/self/fd/9", 1);
  // Memory is read page by page, and a huge page would hide how much of it was used.
  ::prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
}

/// It leaves the child with its standard streams, and nothing else of ours.
void confine(const Program& program, Supervisor& supervisor) {
  constexpr int kept = 8;  // Clear of those that adapters use.
  set_limit(RLIMIT_FSIZE, most_written_bytes);
  Descriptor itself = program.workplace.confinement->enter();
  supervisor.filter_this_process(program.workplace.confinement->keeps_notes && !program.is_timed);
  if (itself.get() != kept) ::dup2(itself.get(), kept);
  ::fcntl(kept, F_SETFD, 0);
  for (int other = STDERR_FILENO + 1; other < kept; ++other) ::close(other);
  ::closefrom(kept + 1);
  std::ignore = itself.release();
}

[[noreturn]] void become(Program program, Supervisor* supervisor) try {
  // A limit of 0 would still start the handler that a host pipes its core dumps to.
  set_limit(RLIMIT_CORE, 1);
  set_limit(RLIMIT_STACK, stack_bytes);
  std::ofstream("/proc/self/oom_score_adj") << 1000;  // If memory runs out, it goes before us.
  if (const std::filesystem::path& folder = program.workplace.folder; !folder.empty())
    checked(::chdir(folder.c_str()), "chdir");
  if (supervisor != nullptr) {
    confine(program, *supervisor);
  } else {
    ::closefrom(STDERR_FILENO + 1);
  }
  if (!program.preload.empty()) preload(program.preload);
  for (std::string& variable : program.variables) ::putenv(variable.data());
  std::vector<char*> arguments;
  for (std::string& word : program.command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  ::execvp(arguments[0], arguments.data());
  throw std::system_error(errno, std::generic_category(), "cannot run " + program.command[0]);
} catch (const std::exception& error) {
  ::dprintf(STDERR_FILENO, "%s\n", error.what());
  ::_exit(Child::cannot_run);
}

}  // namespace

Child::Child(const Program& program, const Descriptor& input, const Descriptor& output,
             const Descriptor& errors) {
  if (program.workplace.confinement != nullptr) supervisor_.emplace(*program.workplace.confinement);
  pid_ = checked(::fork(), "fork");
  if (pid_ == 0) {
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);

    ::dup2(input.get(), STDIN_FILENO);
    ::dup2(output.get(), STDOUT_FILENO);
    ::dup2(errors.get(), STDERR_FILENO);
    become(program, supervisor());
  }
  ::setpgid(pid_, pid_);
  if (supervisor_) supervisor_->attach(pid_);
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

Command with_input(const std::filesystem::path& file, Command command) {
  command.insert(command.begin(), {"/bin/sh", "-c", R"(exec "$@" < "$0")", file});
  return command;
}

std::vector<std::filesystem::path> folders_in(const char* variable) {
  const char* value = std::getenv(variable);
  std::istringstream list(value == nullptr ? "" : value);
  std::vector<std::filesystem::path> folders;
  for (std::string folder; std::getline(list, folder, ':');) folders.emplace_back(folder);
  return folders;
}

std::optional<std::filesystem::path> find_program(std::string_view name) {
  for (const std::filesystem::path& folder : folders_in("PATH")) {
    if (::access((folder / name).c_str(), X_OK) == 0)
      return std::filesystem::absolute(folder / name);
  }
  return std::nullopt;
}

}  // namespace ladder
