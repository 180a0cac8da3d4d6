#include "bench/system/process.hpp"

#include "algorithms/core/resources.hpp"
#include "bench/system/clock.hpp"
#include "bench/system/usage.hpp"

namespace ladder {
namespace {

constexpr int poll_milliseconds = 20;               // How late a limit may be noticed.
constexpr double paused_seconds = 0.3;              // A poll that takes this long was not running.
constexpr double longest_stop_seconds = 2;          // After that, nobody will continue it.
constexpr double seconds_between_weighings = 0.05;  // More often would disturb a timing.
constexpr std::size_t most_processes = 256;         // More is a loop that forks, and no pool.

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

}  // namespace

std::uint64_t within_memory(std::uint64_t limit, std::uint64_t machine) {
  return std::min(limit, machine - std::min(machine / 2, 1024 * mebibyte));
}

Process::Process(const Program& program, std::uint64_t memory_bytes)
    : memory_bytes_(within_memory(memory_bytes, usable_memory())),
      confinement_(program.workplace.confinement),
      while_waiting_(program.while_waiting),
      child_(program, channel_.input.reader, channel_.output.writer, channel_.errors.writer) {
  channel_.keep_parent_ends();
  // A folder that an earlier process filled must not grow with each new one.
  if (confinement_ != nullptr && !confinement_->fits())
    seconds_unweighed_ = seconds_between_weighings;
}

std::optional<std::string> Process::exchange(std::string_view request, double seconds) {
  std::optional<std::string> line;
  ending_ = pump(request, seconds, [&] { return (line = channel_.take_line()).has_value(); });
  // It may have replied just before it ended.
  return line || exit_code() == std::nullopt ? line : channel_.take_line();
}

void Process::read_all(std::string_view request, double seconds, std::size_t most_bytes,
                       const std::function<void()>& meanwhile) {
  Stopwatch since_last;
  ending_ = pump(request, seconds, [&] {
    if (!channel_.output.reader.is_open() || output().size() > most_bytes) return true;
    if (since_last.seconds() * 1000 >= poll_milliseconds) {
      meanwhile();
      since_last = {};
    }
    return false;
  });
}

bool Process::wait(double seconds) {
  channel_.input.writer.close();
  ending_ = pump({}, seconds, [] { return false; });
  return exit_code() == 0;
}

Ending Process::pump(std::string_view request, double seconds, const std::function<bool()>& done) {
  OwnTime own_time(id());
  double stopped_seconds = 0;
  was_paused_ = false;
  for (Stopwatch lap; !done();) {
    if (while_waiting_) while_waiting_();
    if (own_time.exceeds(seconds)) return {.kind = Ending::out_of_time, .limit = seconds};
    if (const Ending passed = request.empty() ? weigh() : Ending{}; passed.kind != Ending::none)
      return passed;

    Supervisor* supervisor = child_.supervisor();
    const bool moved =
        channel_.transfer(request, channel_.output.reader.is_open() ? poll_milliseconds : 1,
                          supervisor == nullptr ? -1 : supervisor->descriptor());
    if (!moved && supervisor != nullptr) supervisor->answer();
    const Child::State state = moved ? Child::State{} : child_.state();
    const double elapsed = std::exchange(lap, {}).seconds();
    seconds_unweighed_ += elapsed;
    if (state.kind == Child::State::exited || state.kind == Child::State::killed) {
      while (lap.seconds() < seconds && channel_.transfer(request, 0)) {
      }
      return {state.kind == Child::State::exited ? Ending::exited : Ending::killed, state.code};
    }
    if (state.kind == Child::State::running && elapsed < paused_seconds) {
      own_time.add(elapsed);
      continue;
    }
    was_paused_ = true;
    if (elapsed < paused_seconds) stopped_seconds += elapsed;
    if (stopped_seconds > longest_stop_seconds) return {Ending::stopped};
  }
  return {};
}

Ending Process::weigh() {
  if (seconds_unweighed_ < seconds_between_weighings) return {};
  seconds_unweighed_ = 0;
  if (confinement_ != nullptr && !confinement_->fits())
    return {.kind = Ending::out_of_space, .limit = most_written_bytes};
  const std::vector<pid_t> members = members_of(id());
  if (members.size() > most_processes)
    return {.kind = Ending::out_of_processes, .limit = most_processes};
  // Address-space limits will not do: a JVM or a sanitizer reserves far more than it touches.
  std::uint64_t bytes = 0;
  for (const pid_t member : members) bytes += Resident::of(member).bytes;
  if (bytes <= memory_bytes_) return {};
  return {.kind = Ending::out_of_memory, .limit = static_cast<double>(memory_bytes_)};
}

}  // namespace ladder
