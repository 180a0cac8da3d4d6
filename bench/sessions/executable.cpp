#include "bench/sessions/executable.hpp"

#include <algorithm>

#include "bench/sessions/callgrind.hpp"
#include "bench/sessions/protocol.hpp"

namespace ladder {
namespace {

/// Nothing tells reading the words from indexing them, so every request is on the clock.
class ExecutableSession final : public ProtocolSession {
 public:
  ExecutableSession(const Program& program, const Conditions& conditions,
                    std::optional<Callgrind> callgrind)
      : ProtocolSession(program, conditions, "ladder-protocol 2"),
        callgrind_(std::move(callgrind)) {
    if (purpose_ != Purpose::meter) return;
    forget_peak(process_.id());
    bytes_at_start_ = Resident::of(process_.id()).bytes;
  }

  void load(const Words& words) override {
    const std::string list = spaced(words);
    loading_.emplace();
    expect_ok("words",
              timed("words" + list, seconds_to_read(list), *loading_, &Timing::prepare_ns));
  }

  Timing prepare(double seconds) override {
    Timing timing = loading_.value_or(Timing{});
    loading_.reset();
    expect_ok("prepare", timed("prepare", seconds, timing, &Timing::prepare_ns));
    return timing;
  }

  Timing drop(double /*seconds*/) override { return {}; }  // The next `words` pays for that.

  Reply ask(std::span<const Query> queries, double seconds, bool /*at_once*/) override {
    Reply reply{.timing = loading_ ? prepare(seconds) : Timing{}};
    const std::string ends = spaced_ends(queries);
    expect_ok("queries", timed("queries" + ends, seconds, reply.timing, &Timing::query_ns));
    reply.answers = timed("answer", seconds, reply.timing, &Timing::query_ns);
    expect_answers(queries, reply.answers);
    return reply;
  }

  Metered meter(std::span<const Query> queries, double seconds) override {
    ask(queries, seconds, false);
    const auto [bytes, peak_bytes] = Resident::of(process_.id());
    if (bytes <= bytes_at_start_) return {};
    return roughly({{measure::held_memory.name, bytes - bytes_at_start_},
                    {measure::peak_memory.name, std::max(bytes, peak_bytes) - bytes_at_start_}});
  }

  Instructions take_instructions() override {
    if (!callgrind_) return {};
    // Valgrind writes its counts as the process ends, which takes it a moment.
    process_.wait(3 * greeting_seconds);
    if (!process_.exit_code())
      throw SolverFailure({Status::skipped, "it does not exit when its input ends"});
    Instructions taken = callgrind_->take();
    taken.by_function.clear();  // They may be an interpreter's.
    return taken;
  }

 private:
  Words timed(std::string request, double seconds, Timing& timing, double Timing::* phase) {
    const ProcessTimes ours_before = used_by(::getpid());
    Exchange done = timed_exchange(std::move(request), seconds);
    timing.lost_ns += done.lost_ns();
    done.used.waiting_ns += (used_by(::getpid()) - ours_before).waiting_ns;
    timing.*phase += done.used.own_part(done.wall_ns);
    return split(done.line);
  }

  std::optional<Callgrind> callgrind_;
  std::optional<Timing> loading_;  ///< Of a list that is not yet prepared.
  std::uint64_t bytes_at_start_ = 0;
};

}  // namespace

std::unique_ptr<Session> start_executable(Program program, const Conditions& conditions) {
  std::optional<Callgrind> callgrind;
  if (conditions.purpose == Purpose::count)
    callgrind.emplace(program, Callgrind::Scope::whole, conditions.simulates_misses);
  return std::make_unique<ExecutableSession>(program, conditions, std::move(callgrind));
}

}  // namespace ladder
