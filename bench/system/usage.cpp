#include "bench/system/usage.hpp"

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <unistd.h>

#include "bench/system/child.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

fs::path entry_of(pid_t process) { return fs::path("/proc") / std::to_string(process); }

double read_clock(clockid_t clock) {
  timespec time{};
  if (::clock_gettime(clock, &time) != 0) return 0;  // Its process has ended.
  return (static_cast<double>(time.tv_sec) * 1e9) + static_cast<double>(time.tv_nsec);
}

/// Stops quietly if the folder goes away, as those in /proc do.
void for_each_entry(const fs::path& folder, auto visit) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error))
    visit(entry->path());
}

/// The time that a hypervisor has taken from this machine's cores, in hundredths of a second or so.
double machine_stolen_ns() {
  constexpr int steal_column = 8;
  std::ifstream totals("/proc/stat");
  totals.ignore(3);
  std::uint64_t ticks = 0;
  for (int column = 1; column <= steal_column; ++column) totals >> ticks;
  return static_cast<double>(ticks) * 1e9 / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

/// `waits` has those of any threads that have ended, and is brought up to date for the others.
ProcessTimes times_of(pid_t process, std::map<pid_t, double>& waits) {
  ProcessTimes times{.stolen_ns = machine_stolen_ns()};
  if (clockid_t clock = 0; ::clock_getcpuclockid(process, &clock) == 0)
    times.running_ns = read_clock(clock);
  for_each_entry(entry_of(process) / "task", [&](const fs::path& thread) {
    std::uint64_t running = 0;
    std::uint64_t waiting = 0;
    if (std::ifstream(thread / "schedstat") >> running >> waiting)
      waits[std::stoi(thread.filename())] = static_cast<double>(waiting);
  });
  for (const auto& [thread, waiting_ns] : waits) times.waiting_ns += waiting_ns;
  return times;
}

}  // namespace

ProcessTimes ProcessTimes::of(pid_t process) {
  std::map<pid_t, double> waits;
  return times_of(process, waits);
}

TimesLog::TimesLog(pid_t process)
    : process_(process), start_(times_of(process, waits_)), latest_(start_) {}

void TimesLog::look() { latest_ = times_of(process_, waits_); }

double ProcessTimes::own_part(double wall_ns) const {
  return std::min(wall_ns, std::max(running_ns, wall_ns - waiting_ns - stolen_ns));
}

double ProcessTimes::lost_part(double wall_ns) const {
  // Handing the core over takes some microseconds even when nothing else wants it.
  constexpr double handover_ns = 200'000;
  const double lost = std::min(waiting_ns, wall_ns - running_ns);
  return lost > handover_ns ? lost : 0;
}

double thread_running_ns() { return read_clock(CLOCK_THREAD_CPUTIME_ID); }

Resident Resident::of(pid_t process) {
  Resident resident;
  std::ifstream status(entry_of(process) / "status");
  for (std::string line; std::getline(status, line);) {
    const auto bytes = [&] { return 1024 * std::stoull(line.substr(line.find(':') + 1)); };
    if (line.starts_with("VmRSS:")) resident.bytes = bytes();
    if (line.starts_with("VmHWM:")) resident.peak_bytes = bytes();
  }
  return resident;
}

OffHeap OffHeap::of(pid_t process) {
  std::error_code ended;
  const std::string executable = fs::read_symlink(entry_of(process) / "exe", ended);
  OffHeap pages;
  std::int64_t* total = nullptr;
  std::uint64_t executable_end = 0;
  std::ifstream mappings(entry_of(process) / "smaps");
  for (std::string line; std::getline(mappings, line);) {
    if (line.starts_with("Anonymous:") && total != nullptr)
      *total += 1024 * std::stoll(line.substr(line.find(':') + 1));
    if (line.find('-') > line.find(' ')) continue;  // Not the first line of a mapping.
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    (std::istringstream(line) >> std::hex >> start).ignore() >> end;
    if (line.ends_with(executable)) executable_end = end;
    // Variables that start as zero have a nameless mapping just after the file's.
    const bool is_static =
        end == executable_end || (start == executable_end && !line.ends_with(']'));
    // A thread's stack has no name either, and guard pages come off its size.
    const bool is_stack = line.ends_with("[stack]") || (end - start + mebibyte) / (2 * mebibyte) ==
                                                           ladder::stack_bytes / (2 * mebibyte);
    total = is_static ? &pages.static_bytes : (is_stack ? &pages.stack_bytes : nullptr);
  }
  return pages;
}

std::vector<pid_t> members_of(pid_t group) {
  std::vector<pid_t> members;
  for_each_entry("/proc", [&](const fs::path& entry) {
    const auto pid = static_cast<pid_t>(std::strtol(entry.filename().c_str(), nullptr, 10));
    if (pid > 0 && ::getpgid(pid) == group) members.push_back(pid);
  });
  return members;
}

void forget_peak(pid_t process) { std::ofstream(entry_of(process) / "clear_refs") << 5; }

}  // namespace ladder
