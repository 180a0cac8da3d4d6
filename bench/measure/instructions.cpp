#include "bench/measure/instructions.hpp"

#include <csignal>
#include <cstring>
#include <numeric>

#include "algorithms/core/alphabet.hpp"
#include "bench/measure/schedule.hpp"
#include "bench/measure/timed_session.hpp"

namespace ladder {
namespace {

/// The pool, and last a query between two neighbours, if its first word has one.
Workload with_short_query(Workload workload) {
  const std::string begin = workload.queries.front().begin;
  const std::u32string letters = code_points(begin).value_or(U"");
  const auto neighbour = std::ranges::find_if(workload.words, [&](const std::string& word) {
    const std::u32string others = code_points(word).value_or(U"");
    return others.size() == letters.size() &&
           std::transform_reduce(letters.begin(), letters.end(), others.begin(), 0, std::plus{},
                                 std::not_equal_to{}) == 1;
  });
  if (neighbour != workload.words.end())
    workload.queries.push_back({begin, *neighbour, Rules::listed, 2});
  return workload;
}

/// A trivial query is counted with prepare, to catch work that is put off until the first query.
class Counter {
 public:
  Counter(const OpenCell& open, const Settings& settings)
      : solver_(*open.solver),
        workload_(with_short_query(*open.workload)),
        conditions_(settings.conditions(Purpose::count)),
        seconds_(settings.time_limit) {
    conditions_.threads = 1;
    if (workload_.queries.size() > open.workload->queries.size())
      opener_ = {workload_.queries.size() - 1};
  }

  Instructions preparing;
  Instructions asking;  ///< For all the queries.

  /// For a solver whose adapter marks each call.
  void count_calls(std::span<const std::size_t> sample, bool is_one_shot) {
    TimedSession session(solver_, conditions_);
    prepare(session);
    preparing = session.take_instructions();
    for (const std::size_t& place : sample) {
      if (is_one_shot) session.load(workload_, 1 + place);
      session.ask({&place, 1}, seconds_);
    }
    asking = session.take_instructions();
    session.drop(seconds_);
    preparing.add(session.take_instructions());
  }

  /// For an executable: three processes, of which each does one thing more than the last.
  void count_processes(std::span<const std::size_t> sample) {
    const Instructions starting = TimedSession(solver_, conditions_).take_instructions();
    TimedSession prepared(solver_, conditions_);
    prepare(prepared);
    const Instructions with_prepare = prepared.take_instructions();
    TimedSession asked(solver_, conditions_);
    prepare(asked);
    asked.ask(sample, seconds_ * static_cast<double>(sample.size()));
    preparing = rise(starting, with_prepare);
    asking = rise(with_prepare, asked.take_instructions());
  }

 private:
  void prepare(TimedSession& session) const {
    session.load(workload_, 0);
    session.prepare(seconds_);
    session.ask(opener_, seconds_);
  }

  static Instructions rise(const Instructions& from, const Instructions& to) {
    const auto of = [&](std::uint64_t Instructions::* count) {
      return to.*count - std::min(from.*count, to.*count);
    };
    return {of(&Instructions::total), of(&Instructions::cache_misses),
            of(&Instructions::branch_misses)};
  }

  Contestant& solver_;
  Workload workload_;
  Conditions conditions_;
  double seconds_;
  std::vector<std::size_t> opener_;
};

void store(OpenCell& open, Counter& counter, std::size_t queries, bool with_misses) {
  Counts& counts = open.cell.counts;
  const auto store_one = [&](std::uint64_t Instructions::* count, const Measure& of_prepare,
                             const Measure& of_query, const Measure& of_both) {
    counts[of_query.name] = (counter.asking.*count + (queries / 2)) / queries;
    counts[of_both.name] = counts[of_query.name];
    if (is_one_shot(open.cell.type)) return;
    counts[of_prepare.name] = counter.preparing.*count;
    counts[of_both.name] += counter.preparing.*count;
  };
  store_one(&Instructions::total, measure::prepare_instructions, measure::query_instructions,
            measure::one_shot_instructions);
  if (with_misses) {
    store_one(&Instructions::cache_misses, measure::prepare_cache_misses,
              measure::query_cache_misses, measure::one_shot_cache_misses);
    store_one(&Instructions::branch_misses, measure::prepare_branch_misses,
              measure::query_branch_misses, measure::one_shot_branch_misses);
  }
  for (auto& [function, count] : counter.asking.by_function) count /= queries;
  open.functions = {{measure::prepare_instructions.name, counter.preparing.by_function},
                    {measure::query_instructions.name, counter.asking.by_function}};
  if (open.cell.counted_queries == 0) open.cell.counted_queries = queries;
}

}  // namespace

void count_instructions(OpenCell& open, const Settings& settings) try {
  constexpr std::size_t most_queries = 7;  // Valgrind makes each of them slow.
  const auto sample =
      from_each_band(*open.workload, std::min(most_queries, settings.counted_queries), 0.5);
  Counter counter(open, settings);
  if (open.cell.type == SolverType::executable) {
    counter.count_processes(sample);
  } else {
    counter.count_calls(sample, is_one_shot(open.cell.type));
  }
  if (counter.asking.total == 0) throw SolverFailure({Status::skipped, "Valgrind wrote no counts"});
  store(open, counter, sample.size(), settings.misses);
} catch (SolverFailure& failure) {
  // It has run without Valgrind already, so the instruction is one that only Valgrind lacks.
  if (failure.outcome.detail.find(::strsignal(SIGILL)) != std::string::npos)
    failure.outcome.detail =
        "Valgrind lacks one of its instructions, as it may under -march=native; -march=x86-64-v3 "
        "is as new as it takes";
  throw;
}

}  // namespace ladder
