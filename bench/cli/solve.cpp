#include <utility>

#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/report/json.hpp"
#include "bench/report/searches.hpp"
#include "bench/sessions/built_in.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// Returns how many were visited.
std::uint64_t for_first(std::uint64_t limit, const Finder& finder, const Pair& pair, auto visit) {
  std::uint64_t visited = 0;
  const auto until_limit = [&](const Words& ladder) {
    visit(ladder);
    return ++visited < limit;
  };
  if (limit > 0) finder.for_each_ladder(pair.begin, pair.end, until_limit, pair.rules);
  return visited;
}

/// The list of ladders is written as it is found, since it may not fit in memory.
void print_json(const Finder& finder, const Pair& pair, std::optional<std::uint64_t> limit) {
  const Words first = first_ladder(finder, pair.begin, pair.end, pair.rules);
  Json head{{"length", first.size()}, {"ladder", first}};
  if (first.empty()) head["reason"] = why_no_ladder(pair);
  if (!limit) return fmt::print("{}\n", json_text(head, -1));
  head["count"] = finder.count_ladders(pair.begin, pair.end, pair.rules);
  std::string text = json_text(head, -1);
  text.pop_back();
  fmt::print("{},\"ladders\":[", text);
  const char* separator = "\n";
  for_first(*limit, finder, pair, [&](const Words& ladder) {
    fmt::print("{}{}", std::exchange(separator, ",\n"), json_text(ladder, -1));
  });
  fmt::print("]}}\n");
}

void print_text(const Finder& finder, const Pair& pair, int length,
                std::optional<std::uint64_t> limit) {
  if (length == no_ladder) return fmt::print("No ladder: {}.\n", why_no_ladder(pair));
  const std::uint64_t shown = for_first(limit.value_or(1), finder, pair, [](const Words& ladder) {
    fmt::print("{}\n", ladder_text(ladder, wants_colour()));
  });
  const std::string count = limit ? finder.count_ladders(pair.begin, pair.end, pair.rules) : "";
  if (limit) fmt::print("{} shortest ladder{} of ", count, count == "1" ? "" : "s");
  fmt::print("{} word{}", length, length == 1 ? "" : "s");
  if (limit && count != std::to_string(shown))
    fmt::print("; the first {} are shown (see --limit)", shown);
  fmt::print("\n");
}

}  // namespace

Exit run(const SolveCommand& command) {
  if (!command.queries.empty()) return solve_queries(command);
  if (command.pair.end.empty())
    throw InputError("{} is required, unless you give --queries (see 'ladder solve --help')",
                     command.pair.begin.empty() ? "BEGIN" : "END");
  const SolverKind* solver = command.solver.empty() ? nullptr : &find_solver(command.solver);
  const Pair pair = load_pair(command.pair);
  const Finder finder = pair.finder();
  const int length = finder.length(pair.begin, pair.end, pair.rules);
  if (solver != nullptr &&
      solver->prepare(pair.dictionary(), {}, nullptr)->length(pair.begin, pair.end, pair.rules) !=
          length)
    throw std::logic_error("the solver and the finder disagree");
  const auto limit = command.all ? command.limit.value_or(10) : command.limit;
  command.json ? print_json(finder, pair, limit) : print_text(finder, pair, length, limit);
  return length == no_ladder ? Exit::finding : Exit::fine;
}

}  // namespace ladder
