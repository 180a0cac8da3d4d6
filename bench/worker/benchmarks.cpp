// SOLVER/PHASE/N, on words of eight letters that form one sparse component. The phases are those of
// `ladder bench`, and start from strings in the same way.

#include <map>
#include <random>
#include <unordered_set>

#include <benchmark/benchmark.h>

#include "bench/worker/worker.hpp"

namespace ladder {
namespace {

constexpr std::size_t letters_a_word = 8;
constexpr std::size_t counted_queries = 63;  // As in a suite.

struct Input {
  std::vector<std::string> words{std::string(letters_a_word, 'a')};
  std::vector<WordPair> queries;
};

/// Each word is one change from an earlier one.
const Input& input_of(std::size_t count) {
  static std::map<std::size_t, Input> inputs;
  auto& [words, queries] = inputs[count];
  if (!queries.empty()) return inputs[count];
  std::mt19937_64 random(count);
  for (std::unordered_set<std::string> seen{words[0]}; words.size() < count;) {
    std::string word = words[random() % words.size()];
    const std::size_t position = random() % letters_a_word;
    word[position] = static_cast<char>('a' + (random() % 26));
    if (seen.insert(word).second) words.push_back(word);
  }
  queries.resize(16'384);
  for (WordPair& query : queries) query = {words[random() % count], words[random() % count]};
  return inputs[count];
}

enum class Phase : std::uint8_t { prepare, query, one_shot };

/// For one iteration.
void add_counters(benchmark::State& state, const SolverKind& kind, Phase phase,
                  const Input& input) {
  Observer observer;
  const auto solver = kind.prepare(Dictionary(input.words), {}, &observer);
  const auto add = [&](double share) {
    for (const auto& [name, count] : named_counts(std::exchange(observer, {}).work))
      state.counters[name].value += share * static_cast<double>(count);
  };
  add(phase == Phase::query ? 0 : 1);
  if (phase == Phase::prepare) return;
  for (const auto& [begin, end] : std::span(input.queries).first(counted_queries))
    solver->length(begin, end);
  add(1.0 / counted_queries);
}

void run_phase(benchmark::State& state, const SolverKind& kind, Phase phase) {
  const Input& input = input_of(static_cast<std::size_t>(state.range(0)));
  const auto prepare = [&] { return kind.prepare(Dictionary(input.words), {}, nullptr); };
  auto solver = phase == Phase::query ? prepare() : nullptr;
  for (std::size_t index = 0; [[maybe_unused]] const auto iteration : state) {
    if (phase != Phase::query) solver = prepare();
    const auto& [begin, end] = input.queries[index++ % input.queries.size()];
    if (phase != Phase::prepare && solver->length(begin, end) == 0) {
      state.SkipWithError("it found no ladder between connected words");
      return;
    }
    if (phase != Phase::query) solver.reset();
  }
  state.SetComplexityN(state.range(0));
  add_counters(state, kind, phase, input);
}

}  // namespace

void register_benchmarks() {
  for (const SolverKind& kind : built_in_solvers()) {
    for (const auto& [name, phase] : {std::pair("/prepare", Phase::prepare),
                                      {"/query", Phase::query},
                                      {"/one-shot", Phase::one_shot}}) {
      benchmark::RegisterBenchmark((std::string(kind.name) + name).c_str(), run_phase, kind, phase)
          ->RangeMultiplier(2)
          ->Range(256, 4096)
          ->Complexity();
    }
  }
}

}  // namespace ladder
