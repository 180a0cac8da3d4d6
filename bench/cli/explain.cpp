#include "algorithms/facts/ladders.hpp"
#include "algorithms/facts/surroundings.hpp"
#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/report/exports.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/terminal.hpp"
#include "bench/solvers/built_in.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

void write_page(const std::string& path, Json explanation, const Pair& pair) {
  constexpr std::size_t max_words = 50'000;
  constexpr std::size_t max_edges = 100'000;
  const Surroundings graph = surroundings(pair.dictionary, pair.begin, pair.end, max_edges);
  if (graph.nodes.size() > max_words) {
    throw InputError("--html draws at most {} words, and these ends reach {}", max_words,
                     graph.nodes.size());
  }
  for (const auto& [word, from_begin, from_end] : graph.nodes)
    explanation["nodes"].push_back({word, from_begin, from_end});
  explanation["edges"] = graph.edges;
  write_file(path, explain_page(explanation));
  note("Page: " + display_name(path));
}

}  // namespace

Exit run(const ExplainCommand& command) {
  std::vector<const SolverKind*> solvers;
  for (const std::string& name :
       command.solvers.empty() ? Words{"level-count", "bidirectional"} : command.solvers) {
    solvers.push_back(&find_solver(name));
  }
  refuse_to_overwrite(command.html, {command.pair.words.file});
  const Pair pair = load_pair(command.pair);
  std::vector<Trace> traces;
  traces.reserve(solvers.size());
  for (const SolverKind* solver : solvers)
    traces.push_back(trace_search(*solver, pair.dictionary, pair.begin, pair.end, pair.rules));
  const ShortestLadders ladders(pair.dictionary, pair.begin, pair.end, traces.front().length);
  const Words ladder = ladders.first();
  const std::string verdict = ladder.empty()
                                  ? fmt::format("No ladder: {}.", why_no_ladder(pair, ladders))
                                  : fmt::format("A shortest ladder: {}", ladder_text(ladder));

  Json json{{"begin", pair.begin},
            {"end", pair.end},
            {"length", ladder.size()},
            {"ladder", ladder},
            {"verdict", verdict}};
  for (const Trace& trace : traces) json["solvers"].push_back(trace_json(trace));
  if (command.json) {
    fmt::print("{}\n", json_text(json));
  } else {
    for (const Trace& trace : traces) fmt::print("{}\n", trace_text(trace, pair.begin, pair.end));
    fmt::print("{}", wrapped(verdict, 2));
  }
  if (!command.html.empty()) write_page(command.html, std::move(json), pair);
  return ladder.empty() ? Exit::finding : Exit::fine;
}

}  // namespace ladder
