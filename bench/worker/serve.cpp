// A built-in solver goes through the same server as a user's prepared C++ solver, and is made from
// the same strings. Google Benchmark runs its loop of queries.

#include <algorithm>
#include <cmath>

#include <benchmark/benchmark.h>

#include "bench/languages/cpp/adapter/cpp_server.hpp"
#include "bench/worker/worker.hpp"

namespace ladder {
namespace {

using ladder_adapter::Words;

const SolverKind* served = nullptr;
Resources resources;
Rules rules = Rules::listed;
bool is_timed = false;

struct FromStrings {
  explicit FromStrings(const Words& words, Observer* observer = nullptr)
      : solver(served->prepare(Dictionary(words), resources, observer)) {}

  [[nodiscard]] int length(std::string_view begin, std::string_view end) const {
    return solver->length(begin, end, rules);
  }

  std::unique_ptr<Solver> solver;
};

struct BenchmarkLoop {
  double operator()(std::size_t steps, auto step) const {
    if (!is_timed) return ladder_adapter::PlainLoop()(steps, step);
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
};

std::string batch_reply(Solver& solver, const Words& ends) {
  std::vector<WordPair> pairs;
  for (std::size_t at = 0; at < ends.size(); at += 2) pairs.push_back({ends[at], ends[at + 1]});
  std::vector<int> lengths;
  const double time =
      BenchmarkLoop()(1, [&](std::size_t) { lengths = solver.lengths(pairs, rules); });
  return ladder_adapter::spaced({lengths.begin(), lengths.end()}) +
         ladder_adapter::time_field("query", time);
}

std::string count_reply(const Words& words, const Words& ends) {
  Observer observer;
  const FromStrings counted(words, &observer);
  const Work preparing = std::exchange(observer, {}).work;
  for (std::size_t at = 0; at < ends.size(); at += 2)
    std::ignore = counted.length(ends[at], ends[at + 1]);
  std::string reply = "largest_frontier=" + std::to_string(observer.work.largest_frontier);
  for (const auto& [phase, work] :
       {std::pair(" prepare_", preparing), {" query_", observer.work}}) {
    for (const auto& [name, count] : named_counts(work))
      reply.append(phase).append(name).append("=").append(std::to_string(count));
  }
  return reply;
}

/// Another build may be the one that asks, so these keep their meaning for as long as the greeting
/// stays the same. They differ from an adapter's (sessions/adapter.hpp) in these ways:
///
///   rules NAME, queries ENDS ...   Say what the requests after them are about.
///   words                          Also drops what was prepared.
///   prepare                        Answers nothing: "ok prepare_ns=TIME".
///   answer                         Prepares first, if nothing is prepared.
///   batch, count                   Are `answer` in one call, and `meter` for work.
class Server {
 public:
  std::string reply_to(const std::string& request, Words fields) {
    if (request == "prepare")
      return "ok" + ladder_adapter::time_field("prepare", prepared_.build());
    if (request == "drop") return prepared_.drop();
    if (request == "answer")
      return prepared_.solver ? prepared_.answer(ends_) : prepared_.prepare(ends_);
    if (request == "batch") return batch_reply(*prepared_.solver->solver, ends_);
    if (request == "meter") return prepared_.meter(ends_);
    if (request == "count") return count_reply(prepared_.words.list, ends_);
    if (request == "words") {
      prepared_.solver.reset();
      prepared_.load(fields);
    } else if (request == "queries") {
      ends_ = std::move(fields);
    } else if (request == "rules") {
      rules = fields.at(0) == "free" ? Rules::free : Rules::listed;
    }
    return "ok";
  }

 private:
  ladder_adapter::Prepared<Words, FromStrings, BenchmarkLoop> prepared_;
  Words ends_;
};

std::string in_mebibytes(std::uint64_t bytes) {
  return std::to_string((bytes + 0xf'ffff) >> 20U) + " MiB";
}

}  // namespace

void serve(std::span<const SolverKind> solvers, std::span<char* const> arguments) {
  if (arguments.size() != 4) throw std::invalid_argument("--serve is for ladder's own use");
  const auto found = std::ranges::find(solvers, std::string_view(arguments[0]), &SolverKind::name);
  if (found == solvers.end()) throw std::invalid_argument("this build has no such solver");
  served = &*found;
  resources = {std::stoull(arguments[1]), static_cast<unsigned>(std::stoul(arguments[3])),
               std::stod(arguments[2])};
  is_timed = ladder_adapter::has_purpose("time");
  ladder_adapter::take_streams();
  BenchmarkLoop()(1, [](std::size_t) {});  // Its first run is slow.

  Server server;
  ladder_adapter::serve_requests([&](const std::string& request, Words& fields) {
    try {
      return server.reply_to(request, std::move(fields));
    } catch (const WouldTakeTooLong& refusal) {
      return "cannot timeout would need at least " +
             std::to_string(std::lround(std::ceil(refusal.seconds))) + " s";
    } catch (const WouldNotFit& refusal) {
      return "cannot memory would need about " + in_mebibytes(refusal.bytes()) + "; the limit is " +
             in_mebibytes(resources.memory_bytes);
    }
  });
}

}  // namespace ladder
