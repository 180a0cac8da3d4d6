#include "bench/sessions/fresh_start.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include "bench/system/clock.hpp"
#include "bench/system/files.hpp"
#include "bench/system/usage.hpp"
#include "bench/tasks/program_text.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// Times a stretch on the wall clock, less the time that the solver waited for a core. We may have
/// to wait as well, before we learn that it has done.
class OutsideClock {
 public:
  [[nodiscard]] double nanoseconds() const { return stopwatch_.nanoseconds(); }

  /// `used` is what the solver used in those `wall_ns`.
  void add_to(Timing& timing, double wall_ns, ProcessTimes used) const {
    used.waiting_ns += (ProcessTimes::of(::getpid()) - ours_).waiting_ns;
    timing.query_ns += used.own_part(wall_ns);
    timing.lost_ns += used.lost_part(wall_ns);
  }

 private:
  ProcessTimes ours_ = ProcessTimes::of(::getpid());
  Stopwatch stopwatch_;
};

class FreshSession : public Session {
 public:
  FreshSession(Task task, const WorkingFolder& folder) : task_(std::move(task)), folder_(folder) {}

  void load(const Words& words) override { words_ = words; }
  Timing prepare(double /*seconds*/) override { return {}; }
  Timing drop(double /*seconds*/) override { return {}; }

 protected:
  /// Each time, since a solver may change the file, and so may another session of it.
  void put_words() const {
    if (!task_.file.empty()) folder_.put(task_.file, words_file_text(task_, words_));
  }

  Task task_;
  const WorkingFolder& folder_;
  Words words_;
};

class ProgramSession final : public FreshSession {
 public:
  ProgramSession(Program program, Conditions conditions, Task task, const WorkingFolder& folder,
                 double start_seconds)
      : FreshSession(std::move(task), folder),
        program_(std::move(program)),
        conditions_(std::move(conditions)),
        start_seconds_(start_seconds) {
    program_.is_timed = conditions_.purpose == Purpose::time;
  }

  Reply ask(std::span<const Query> queries, double seconds, bool /*at_once*/) override {
    Reply reply;
    const std::size_t each = takes_pairs(task_) ? queries.size() : 1;
    for (std::size_t done = 0; done < queries.size(); done += each) {
      const std::span<const Query> asked = queries.subspan(done, each);
      // Where the input has several sets, the one that was asked last comes first. That shows
      // whatever the program carries over from one set to the next.
      const bool repeats_the_last = !task_.opening.empty() && !program_.is_timed;
      if (sets_.size() > (repeats_the_last ? 1U : 0U)) sets_.erase(sets_.begin());
      sets_.push_back({words_, {asked.begin(), asked.end()}});
      const Words answers = run(seconds, reply.timing);
      reply.answers.insert(reply.answers.end(), answers.end() - std::ssize(asked), answers.end());
    }
    return reply;
  }

  Metered meter(std::span<const Query> /*queries*/, double /*seconds*/) override { return {}; }

 private:
  /// The shell waits for a line before it becomes the program, so that only the program is timed.
  /// As on a judge, the input is a file.
  [[nodiscard]] Program held_back() const {
    constexpr const char* input = ".ladder-input";
    folder_.put(input, program_input(task_, sets_));
    Program held = program_;
    held.command.insert(held.command.begin(),
                        {"/bin/sh", "-c", R"(echo; read -r _; exec "$@" < "$0")", input});
    std::ranges::move(program_arguments(task_, sets_.back()), std::back_inserter(held.command));
    return held;
  }

  Words run(double seconds, Timing& timing) const {
    constexpr double shell_seconds = 10;  // For the shell to start, on the busiest machine.
    constexpr std::size_t most_output = 16 * mebibyte;  // Far more than any right answer.
    put_words();
    Process process(held_back(), conditions_.process_bytes());
    if (!process.exchange({}, shell_seconds)) throw SolverFailure(outcome_of(process));
    TimesLog times(process.id());
    const OutsideClock clock;
    process.read_all("\n", seconds + start_seconds_, most_output, [&] { times.look(); });
    if (process.ending().kind == Ending::out_of_time)
      throw SolverFailure({Status::timeout, fmt::format("no answer within {:.3g} s", seconds)});
    const double wall_ns = clock.nanoseconds();
    times.look();
    clock.add_to(timing, wall_ns, times.used());
    if (program_.is_timed && process.was_paused())
      throw SolverFailure({Status::unjudged, "it was paused"});
    if (process.output().size() > most_output)
      throw SolverFailure({Status::wrong, "it printed more than 16 MiB"});
    if (process.ending().kind == Ending::none) process.wait(seconds);
    if (process.exit_code() != 0) throw SolverFailure(outcome_of(process));

    if (auto answers = program_answers(task_, sets_, process.output())) return std::move(*answers);
    const std::string right = program_output(task_, sets_);
    throw SolverFailure(
        {Status::wrong, fmt::format(R"(it printed "{}", which is not in the form of "{}")",
                                    printable(single_spaced(process.output()), 100),
                                    printable(single_spaced(right), 100))});
  }

  Program program_;
  Conditions conditions_;
  double start_seconds_;
  std::vector<TestSet> sets_;
};

class FileSession final : public FreshSession {
 public:
  FileSession(std::function<std::unique_ptr<Session>()> start, Task task,
              const WorkingFolder& folder)
      : FreshSession(std::move(task), folder), start_(std::move(start)) {}

  void load(const Words& words) override {
    FreshSession::load(words);
    adapter_.reset();
  }

  Reply ask(std::span<const Query> queries, double seconds, bool at_once) override {
    put_words();
    // A process that is yet to start has used nothing.
    const ProcessTimes before =
        adapter_ ? adapter_->times()
                 : ProcessTimes{.stolen_ns = ProcessTimes::of(::getpid()).stolen_ns};
    const OutsideClock clock;
    Reply reply{adapter().ask(queries, seconds, at_once).answers};
    const double wall_ns = clock.nanoseconds();
    clock.add_to(reply.timing, wall_ns, adapter().times() - before);
    return reply;
  }

  Metered meter(std::span<const Query> queries, double seconds) override {
    put_words();
    return adapter().meter(queries, seconds);
  }

  Counts counters() override {
    put_words();
    return adapter().counters();
  }

 private:
  Session& adapter() {
    if (!adapter_) {
      adapter_ = start_();
      adapter_->load({task_.file});
    }
    return *adapter_;
  }

  std::function<std::unique_ptr<Session>()> start_;
  std::unique_ptr<Session> adapter_;
};

}  // namespace

WorkingFolder::WorkingFolder(const std::filesystem::path& folder)
    : folder_(::open(folder.c_str(), O_DIRECTORY | O_CLOEXEC)) {
  if (!folder_.is_open()) file_error("open", folder);
}

void WorkingFolder::put(const std::string& name, std::string_view text) const try {
  ::unlinkat(folder_.get(), name.c_str(), 0);
  const Descriptor file(
      ::openat(folder_.get(), name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!file.is_open()) file_error("write", name);
  write_all(file, text, name);
} catch (const InputError& error) {
  throw SolverFailure({Status::unjudged, error.what()});
}

std::unique_ptr<Session> program_session(Program program, const Conditions& conditions, Task task,
                                         const WorkingFolder& folder, double start_seconds) {
  return std::make_unique<ProgramSession>(std::move(program), conditions, std::move(task), folder,
                                          start_seconds);
}

std::unique_ptr<Session> file_session(std::function<std::unique_ptr<Session>()> start_adapter,
                                      Task task, const WorkingFolder& folder) {
  return std::make_unique<FileSession>(std::move(start_adapter), std::move(task), folder);
}

}  // namespace ladder
