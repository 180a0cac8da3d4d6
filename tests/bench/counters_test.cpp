// What a user's solver counts for itself.

#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

/// A run on one chain, with five queries counted.
Ran bench_of(const Shell& shell, const std::string& options) {
  write_file(shell / "suite.toml",
             "rounds = 1\nseconds = 0.002\nqueries = 15\ncounted_queries = 5\n"
             "series = [{ family = 'chain', count = 20, length = 4 }]\n");
  return shell.run("ladder bench --suite suite.toml --out run --json " + options);
}

}  // namespace

TEST_CASE("a judge's function in any language has its own counters stored for its queries",
          "[slow]") {
  const Shell shell;
  shell.copy("solutions/counting", "counting");
  const Ran ran = bench_of(shell, "--solver counting --class");
  INFO(ran.errors);
  const Json cells = ran.json()["cells"];
  REQUIRE(cells.size() == 6);
  for (const Json& cell : cells) {
    INFO(cell);
    CHECK(cell["work"] == Json{{"query_calls", 5}, {"query_words_given", 100}});
  }
}

TEST_CASE("a prepared solver's counters part its prepare from its queries") {
  const Shell shell;
  write_file(shell / "mine.py", read_file(test_file("solutions/prepared/buckets.py")) + R"(
class Counted(Solver):
    def __init__(self, words):
        super().__init__(words)
        self.steps = len(words)
    def length(self, begin, end):
        self.steps += 3
        return super().length(begin, end)
    def counters(self):
        return {"moves": self.steps}
Solver = Counted
)");
  CHECK(bench_of(shell, "--solver mine.py --entry Solver").json()["cells"][0]["work"] ==
        Json{{"prepare_moves", 20}, {"query_moves", 15}});
  CHECK_THAT(read_file(shell / "run/cells.csv"), has("query_moves"));
}

TEST_CASE("counters that cannot be used are named with the cause, and the solver is still timed") {
  using Example = std::pair<std::string, std::string>;
  const auto [body, cause] =
      GENERATE(Example("return {'left': 1000 - calls}", "\"left\" fell"),
               Example("return {'debt': -5}", "\"debt\" is -5"),
               Example("return {'huge': 10**20}", "\"huge\" is 100000000000000000000"),
               Example("return {'ns': calls}", "choose another name"),
               Example("return {}", "gave no names"), Example("return 1 / 0", "ZeroDivisionError"));
  const Shell shell;
  write_file(shell / "mine.py", read_file(test_file("solutions/counting/in_python.py")) +
                                    "def counters():\n    " + body + '\n');
  const Ran ran = bench_of(shell, "--solver mine.py");
  CHECK(ran.code == 3);
  CHECK(ran.json()["cells"][0]["status"] == "ok");
  CHECK_THAT(ran.errors, has("own counters of mine.py could not be counted") && has(cause));
}

TEST_CASE("a total in Go that is not a whole number is named", "[slow]") {
  const Shell shell;
  write_file(
      shell / "mine.go",
      read_file(test_file("solutions/prepared/buckets.go")) +
          "func Counters() map[string]float64 { return map[string]float64{\"part\": 1.5} }\n");
  const Ran ran = bench_of(shell, "--solver mine.go");
  CHECK(ran.code == 3);
  CHECK_THAT(ran.errors, has("\"part\" is 1.5"));
}

TEST_CASE("an executable's instructions and misses are counted, as ours are", "[bulk][meter]") {
  const Shell shell;
  shell.copy("samples/v2/solver.awk", "mine");
  const Ran ran = bench_of(shell, "--solver ./mine --solver level-count --instructions");
  INFO(ran.errors);
  REQUIRE(ran.code == 0);
  for (const Json report = ran.json(); const Json& cell : report["cells"]) {
    INFO(cell);
    for (const std::string count : {"instructions", "cache_misses", "branch_misses"}) {
      CHECK(cell["one_shot_" + count] > 0);
      CHECK(cell["one_shot_" + count] ==
            cell["prepare_" + count].get<int>() + cell["query_" + count].get<int>());
    }
    CHECK(cell["query_instructions"] > cell["query_branch_misses"]);
  }
}

#if defined(__x86_64__)
TEST_CASE("an instruction that Valgrind lacks is named as the cause of missing counts", "[bulk]") {
  const Shell shell;
  std::string source = read_file(test_file("solutions/counting/in_cpp.cpp"));
  source.insert(source.find("++calls;"),
                R"(if (ladder_adapter::has_purpose("count")) __builtin_trap();)");
  write_file(shell / "mine.cpp", source);
  const Ran ran = bench_of(shell, "--solver mine.cpp --instructions");
  CHECK(ran.code == 3);
  CHECK_THAT(ran.errors,
             has("instructions of mine.cpp could not be counted") && has("-march=native"));
}
#endif

TEST_CASE("each variant has its own counts, beside those of another solver's counter") {
  const Shell shell;
  shell.copy("solutions/reported/studied", "ideas");
  const Json cells =
      bench_of(shell, "--solver ideas/counted.py --solver ideas/scans.cpp --vary EFFORT=1,2")
          .json()["cells"];
  REQUIRE(cells.size() == 4);
  CHECK(cells[1]["parameters"] == Json{{"EFFORT", "2"}});
  CHECK(cells[0]["work"]["query_expanded"] >= 5);
  CHECK(cells[0]["work"] == cells[1]["work"]);  // More effort tries each word's letters again.
  CHECK(cells[2]["work"]["query_pairs"] > cells[0]["work"]["query_expanded"]);
}

}  // namespace ladder
