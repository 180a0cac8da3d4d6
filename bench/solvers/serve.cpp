// Google Benchmark runs the loop that times queries and nothing else: its error reports, JSON and
// complexity fits differ between its versions.

#include "bench/solvers/serve.hpp"

#include <algorithm>
#include <cstdio>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "bench/solvers/protocol.hpp"
#include "bench/system/clock.hpp"
#include "bench/system/heap_meter.hpp"

namespace ladder {
namespace {

std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \n"));
  line.remove_prefix(std::min(word.size() + 1, line.size()));
  return word;
}

Words words_of(std::string_view line) {
  Words words;
  while (!line.empty()) words.emplace_back(take_word(line));
  return words;
}

/// Calls `step(index)` so many times, and returns how long that took.
double time_loop(std::size_t steps, auto step) {
  struct Collector : benchmark::BenchmarkReporter {
    double seconds = 0;
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
      seconds = runs.front().real_accumulated_time;
    }
  } collector;
  // A fixed number of iterations enters this once, so nothing is asked twice.
  const auto loop = [&](benchmark::State& state) {
    for (std::size_t index = 0; [[maybe_unused]] const auto iteration : state) step(index++);
  };
  benchmark::RegisterBenchmark("queries", loop)
      ->UseRealTime()
      ->Iterations(static_cast<benchmark::IterationCount>(steps))
      ->Repetitions(1);
  benchmark::RunSpecifiedBenchmarks(&collector, ".");
  benchmark::ClearRegisteredBenchmarks();
  return collector.seconds * 1e9;
}

std::string count_fields(std::string_view phase, const Work& work) {
  return fmt::format(
      " {0}_expanded={1} {0}_candidates={2} {0}_lookups={3} {0}_hashed={4} {0}_compared={5} "
      "{0}_copied={6} {0}_letters={7} {0}_cleared={8} {0}_steps={9}",
      phase, work.expanded, work.candidates, work.lookups, work.hashed, work.compared, work.copied,
      work.letters(), work.cleared, work.steps());
}

std::string answers_line(const std::vector<int>& lengths, double nanoseconds) {
  std::string line;
  for (const int found : lengths) line.append(std::to_string(found)).push_back(' ');
  return line + fmt::format("ns={}", nanoseconds);
}

class Server {
 public:
  Server(const SolverKind& kind, const Conditions& conditions)
      : kind_(kind),
        resources_{conditions.limits.memory_bytes, conditions.threads},
        timed_(conditions.purpose == Purpose::time) {
    if (conditions.limits.seconds > 0) resources_.seconds = conditions.limits.seconds;
  }

  std::string reply_to(std::string_view line) {
    const std::string_view request = take_word(line);
    try {
      if (request == "prepare") return prepare();
    } catch (const WouldTakeTooLong& refusal) {
      return fmt::format("needs {:.3g}", refusal.seconds);
    }
    if (request == "answer") return answer();
    if (request == "batch") return batch();
    if (request == "meter") return meter();
    if (request == "rules") rules_ = parse_rules(line);
    if (request == "queries") ends_ = words_of(line);
    if (request == "words") {
      solver_.reset();
      dictionary_ = Dictionary(words_of(line));
    }
    return "ok";
  }

 private:
  [[nodiscard]] std::size_t queries() const { return ends_.size() / 2; }

  int length(Solver& solver, std::size_t query) const {
    return solver.length(ends_[2 * query], ends_[(2 * query) + 1], rules_);
  }

  // A prepare that is too quick for one reading is repeated. The median leaves out the repeats that
  // another process cut into, and destroying the last solver is not counted.
  std::string prepare() {
    constexpr double least_seconds = 0.002;
    constexpr std::size_t most_repeats = 101;
    std::vector<double> times;
    const Stopwatch turn;
    do {
      solver_.reset();
      const Stopwatch stopwatch;
      solver_ = kind_.prepare(dictionary_, resources_, nullptr);
      times.push_back(stopwatch.nanoseconds());
    } while (timed_ && turn.seconds() < least_seconds && times.size() < most_repeats);
    std::ranges::sort(times);
    return fmt::format("ok ns={}", times[(times.size() - 1) / 2]);
  }

  std::string answer() {
    std::vector<int> lengths(queries());
    const auto ask = [&](std::size_t query) { lengths[query] = length(*solver_, query); };
    double nanoseconds = 0;
    if (timed_) {
      nanoseconds = time_loop(queries(), ask);
    } else {
      for (std::size_t query = 0; query < queries(); ++query) ask(query);
    }
    return answers_line(lengths, nanoseconds);
  }

  std::string batch() {
    std::vector<WordPair> pairs(queries());
    for (std::size_t query = 0; query < queries(); ++query)
      pairs[query] = {ends_[2 * query], ends_[(2 * query) + 1]};
    std::vector<int> lengths;
    const double nanoseconds =
        time_loop(1, [&](std::size_t) { lengths = solver_->lengths(pairs, rules_); });
    return answers_line(lengths, nanoseconds);
  }

  // Two passes, since a solver that reports its work may hold more than one that does not.
  std::string meter() {
    std::uint64_t bytes = 0;
    {
      const HeapMeter heap(resources_.memory_bytes);
      const auto solver = kind_.prepare(dictionary_, resources_, nullptr);
      bytes = HeapMeter::bytes();
      for (std::size_t query = 0; query < queries(); ++query) length(*solver, query);
    }
    Observer observer;
    const auto solver = kind_.prepare(dictionary_, resources_, &observer);
    const Observer prepared = std::exchange(observer, {});
    for (std::size_t query = 0; query < queries(); ++query) length(*solver, query);
    return fmt::format(
        "bytes={} peak_bytes={} largest_frontier={}{}{}", bytes + prepared.c_heap_bytes,
        HeapMeter::peak_bytes() + prepared.c_heap_bytes, observer.work.largest_frontier,
        count_fields("prepare", prepared.work), count_fields("query", observer.work));
  }

  const SolverKind& kind_;
  Resources resources_;
  bool timed_;
  Dictionary dictionary_;
  std::unique_ptr<Solver> solver_;
  Words ends_;
  Rules rules_ = Rules::listed;
};

}  // namespace

void serve(const SolverKind& solver, const Conditions& conditions) {
  // The replies get a stream of their own, since a fork inherits whatever the standard ones have in
  // their buffers, and a library may flush them or print.
  FILE* const requests = ::fdopen(STDIN_FILENO, "r");
  FILE* const replies = ::fdopen(::dup(STDOUT_FILENO), "w");
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  const std::uint64_t limit = conditions.limits.memory_bytes;
  Server server(solver, conditions);
  if (conditions.purpose == Purpose::time)
    time_loop(1, [](std::size_t) {});  // Its first run is slow.
  fmt::print(replies, "ladder-protocol {}\n", protocol_version);
  char* line = nullptr;
  std::size_t room = 0;
  try {
    while (std::fflush(replies) == 0 && ::getline(&line, &room, requests) > 0)
      fmt::print(replies, "{}\n", server.reply_to(line));
  } catch (const WouldNotFit& refusal) {
    ::dprintf(STDERR_FILENO, "%s", too_large(refusal.bytes(), limit).detail.c_str());
    throw;
  } catch (const std::bad_alloc&) {
    ::dprintf(STDERR_FILENO, "%s",
              fmt::format("needed more than {} MiB", limit / mebibyte).c_str());
    throw;
  }
  std::free(line);
}

void prepare_to_time() { benchmark::CPUInfo::Get(); }

}  // namespace ladder
