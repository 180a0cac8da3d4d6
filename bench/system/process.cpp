#include "bench/system/process.hpp"

#include <csignal>
#include <cstring>

#include <fmt/format.h>

#include "bench/system/clock.hpp"
#include "bench/system/usage.hpp"

namespace ladder {
namespace {

constexpr int poll_milliseconds = 20;
constexpr double paused_seconds = 0.3;  // A poll that takes this long was not running.
constexpr double longest_stop_seconds = 2;
constexpr double seconds_between_weighings = 0.05;

/// The time that a child has had, without its waits for a core. Those are only looked up once the
/// child is slow, since most exchanges take microseconds.
class OwnTime {
 public:
  explicit OwnTime(pid_t child) : child_(child) {}

  void add(double seconds) {
    const bool was_quick = is_quick();
    (was_quick ? before_start_ : since_start_) += seconds;
    if (was_quick && !is_quick()) start_ = ProcessTimes::of(child_);
  }

  [[nodiscard]] bool exceeds(double seconds) const {
    if (before_start_ + since_start_ <= seconds) return false;
    const ProcessTimes used = ProcessTimes::of(child_) - start_;
    return before_start_ + (used.own_part(since_start_ * 1e9) / 1e9) > seconds;
  }

 private:
  [[nodiscard]] bool is_quick() const { return before_start_ < 0.01; }

  pid_t child_;
  ProcessTimes start_;
  double before_start_ = 0;
  double since_start_ = 0;
};

/// A program's own faults raise other signals.
bool comes_from_outside(int signal) {
  return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP ||
         signal == SIGQUIT || signal == SIGXCPU || signal == SIGUSR1 || signal == SIGUSR2;
}

}  // namespace

Process::Process(const std::function<void()>& body, std::uint64_t memory_bytes)
    : memory_bytes_(memory_bytes),
      inherited_bytes_(Resident::of(::getpid()).bytes),
      child_(body, channel_.input.reader, channel_.output.writer, channel_.errors.writer) {
  channel_.keep_parent_ends();
}

Process::Process(const Command& command, std::uint64_t memory_bytes)
    : Process([&] { become(command); }, memory_bytes) {
  inherited_bytes_ = 0;
}

std::optional<std::string> Process::exchange(std::string_view request, double seconds) {
  std::optional<std::string> line;
  pump(request, seconds, [&] { return (line = channel_.take_line()).has_value(); });
  if (!line && outcome_.ok())
    outcome_ = {Status::crash, "it exited without an answer\n" + errors()};
  return line;
}

Outcome Process::wait(double seconds) {
  channel_.input.writer.close();
  pump({}, seconds, [] { return false; });
  return outcome_;
}

bool Process::pump(std::string_view request, double seconds, const std::function<bool()>& done) {
  OwnTime own_time(id());
  double stopped_seconds = 0;
  was_paused_ = false;
  for (Stopwatch lap; !done();) {
    if (own_time.exceeds(seconds)) {
      outcome_ = {Status::timeout, fmt::format("no answer within {:.3g} s", seconds)};
      return false;
    }
    if (request.empty() && !fits_in_memory()) return false;
    const bool moved =
        channel_.transfer(request, channel_.output.reader.is_open() ? poll_milliseconds : 1);
    const Child::State state = moved ? Child::State{} : child_.state();
    const double elapsed = std::exchange(lap, {}).seconds();
    if (state.kind == Child::State::exited || state.kind == Child::State::killed) {
      while (lap.seconds() < seconds && channel_.transfer(request, 0)) {
      }
      explain_end(state);
      return done();
    }
    if (state.kind == Child::State::running && elapsed < paused_seconds) {
      own_time.add(elapsed);
      seconds_unweighed_ += elapsed;
      continue;
    }
    was_paused_ = true;
    if (elapsed < paused_seconds) stopped_seconds += elapsed;
    if (stopped_seconds > longest_stop_seconds) {
      outcome_ = {Status::unjudged, "its process was stopped, and not continued"};
      return false;
    }
  }
  return true;
}

bool Process::fits_in_memory() {
  if (seconds_unweighed_ < seconds_between_weighings) return true;
  seconds_unweighed_ = 0;
  if (group_resident_bytes(id()) <= memory_bytes_ + inherited_bytes_) return true;
  outcome_ = {Status::memory, fmt::format("used more than {} MiB", memory_bytes_ / mebibyte)};
  return false;
}

void Process::explain_end(Child::State end) {
  if (end.kind == Child::State::killed) {
    const std::string signal = fmt::format("{} (signal {})", ::strsignal(end.code), end.code);
    outcome_ = comes_from_outside(end.code)
                   ? Outcome{Status::unjudged, "its process was ended from outside: " + signal}
                   : Outcome{Status::crash, signal + '\n' + errors()};
    return;
  }
  exit_code_ = end.code;
  const std::string exit = fmt::format("exit code {}\n{}", end.code, errors());
  constexpr int by_signal = 128;  // How a shell or a JVM passes a signal on.
  if (end.code == Child::out_of_memory) {
    outcome_ = {Status::memory, errors().empty() ? "ran out of memory" : errors()};
  } else if (end.code == Child::cannot_run || comes_from_outside(end.code - by_signal)) {
    outcome_ = {Status::unjudged, exit};
  } else if (end.code != 0) {
    outcome_ = {Status::crash, exit};
  }
}

}  // namespace ladder
