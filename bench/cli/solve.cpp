#include <fmt/format.h>

#include "algorithms/facts/ladders.hpp"
#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/report/json.hpp"
#include "bench/report/searches.hpp"
#include "bench/solvers/built_in.hpp"

namespace ladder {
namespace {

/// The list of ladders is written as it is found, since it may not fit in memory.
void print_json(const Json& head, const ShortestLadders& ladders,
                std::optional<std::uint64_t> limit) {
  std::string text = json_text(head, -1);
  if (!limit) {
    fmt::print("{}\n", text);
    return;
  }
  text.pop_back();
  fmt::print("{},\"ladders\":[", text);
  const char* separator = "\n";
  ladders.for_each(*limit, [&](const Words& ladder) {
    fmt::print("{}{}", std::exchange(separator, ",\n"), json_text(ladder, -1));
  });
  fmt::print("]}}\n");
}

}  // namespace

Exit run(const SolveCommand& command) {
  const SolverKind& solver = find_solver(command.solver);
  const Pair pair = load_pair(command.pair);
  const int length =
      solver.prepare(pair.dictionary, {}, nullptr)->length(pair.begin, pair.end, pair.rules);
  const ShortestLadders ladders(pair.dictionary, pair.begin, pair.end, length);
  const bool all = command.all || command.limit;
  const std::uint64_t limit = command.limit.value_or(10);

  if (command.json) {
    Json head{{"length", length}, {"ladder", ladders.first()}};
    if (length == no_ladder) head["reason"] = why_no_ladder(pair, ladders);
    if (all) head["count"] = ladders.count();
    print_json(head, ladders, all ? std::optional(limit) : std::nullopt);
  } else if (length == no_ladder) {
    fmt::print("No ladder: {}.\n", why_no_ladder(pair, ladders));
  } else {
    std::uint64_t shown = 0;
    ladders.for_each(all ? limit : 1, [&](const Words& ladder) {
      fmt::print("{}\n", ladder_text(ladder, wants_colour()));
      ++shown;
    });
    const std::string count = all ? ladders.count() : "";
    if (all) fmt::print("{} shortest ladder{} of ", count, count == "1" ? "" : "s");
    fmt::print("{} word{}", length, length == 1 ? "" : "s");
    if (all && count != std::to_string(shown))
      fmt::print("; the first {} are shown (see --limit)", shown);
    fmt::print("\n");
  }
  return length == no_ladder ? Exit::finding : Exit::fine;
}

}  // namespace ladder
