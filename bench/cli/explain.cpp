#include "algorithms/facts/surroundings.hpp"
#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/report/exports.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/searches.hpp"
#include "bench/sessions/built_in.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

Json graph_json(const Pair& pair) {
  // A browser lays out and draws about so many in a few seconds.
  constexpr std::size_t max_words = 50'000;
  constexpr std::size_t max_edges = 100'000;
  const Surroundings graph = surroundings(pair.dictionary(), pair.begin, pair.end, max_edges);
  if (graph.nodes.size() > max_words) {
    throw InputError("--html draws at most {} words, and these ends reach {}", max_words,
                     graph.nodes.size());
  }
  Json json{{"edges", graph.edges}, {"dropped_edges", graph.dropped_edges}};
  for (const auto& [word, from_begin, from_end] : graph.nodes)
    json["nodes"].push_back({word, from_begin, from_end});
  return json;
}

Words ladder_through(const Finder& finder, const Pair& pair, const std::string& middle) {
  Words ladder = first_ladder(finder, pair.begin, middle, Rules::free);
  ladder.pop_back();
  std::ranges::move(first_ladder(finder, middle, pair.end, Rules::free),
                    std::back_inserter(ladder));
  return ladder;
}

std::vector<Trace> trace_all(const std::vector<const SolverKind*>& solvers, const Pair& pair,
                             const Finder& finder) {
  const Dictionary dictionary = pair.dictionary();
  // A prepare reports nothing until it ends, so a long one is announced at once.
  constexpr std::size_t many_words = 20'000;
  ProgressLine progress(dictionary.size() > many_words ? 0 : 1);
  std::vector<Trace> traces;
  for (const SolverKind* solver : solvers) {
    progress.show(fmt::format("{}: preparing", solver->name));
    Trace& trace = traces.emplace_back(trace_search(
        *solver, dictionary, pair.begin, pair.end, pair.rules, [&](std::uint64_t expanded) {
          progress.show(fmt::format("{}: {} expanded", solver->name, show_count(expanded, "word")));
        }));
    if (trace.length != no_ladder)
      trace.ladder = ladder_through(finder, pair, trace.meeting.value_or(pair.end));
  }
  return traces;
}

}  // namespace

Exit run(const ExplainCommand& command) {
  std::vector<const SolverKind*> solvers;
  for (const std::string& name :
       command.solvers.empty() ? Words{"level-count", "bidirectional"} : command.solvers) {
    if (name.find_first_of("./") != std::string::npos) {
      throw InputError(
          "explain cannot trace a file, only a built-in solver; 'ladder profile {}' shows where "
          "its time goes",
          shell_quoted(display_name(name)));
    }
    solvers.push_back(&find_solver(name));
  }
  refuse_to_overwrite(command.html, {command.pair.words.file});
  const Pair pair = load_pair(command.pair);
  // Before the searches, since it refuses what is too large to draw.
  const Json graph = command.html.empty() ? Json() : graph_json(pair);
  const Finder finder = pair.finder();
  const std::vector<Trace> traces = trace_all(solvers, pair, finder);
  const Words ladder = first_ladder(finder, pair.begin, pair.end, pair.rules);
  const std::string verdict = ladder.empty()
                                  ? fmt::format("No ladder: {}.", why_no_ladder(pair))
                                  : fmt::format("A shortest ladder: {}", ladder_text(ladder));

  Json json{{"begin", pair.begin},
            {"end", pair.end},
            {"length", ladder.size()},
            {"ladder", ladder},
            {"verdict", verdict}};
  if (command.json || !command.html.empty()) json.update(searches_json(traces));
  fmt::print("{}", command.json ? json_text(json) + '\n' : searches_text(traces, verdict));
  if (!command.html.empty()) {
    json.update(graph);
    write_file(command.html, explain_page(json));
    note("Page: " + display_name(command.html));
  }
  return ladder.empty() ? Exit::finding : Exit::fine;
}

}  // namespace ladder
