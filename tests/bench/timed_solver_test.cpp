// Users' solvers in bench. Nothing here depends on how long anything takes.

#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

Json cells_of(const Shell& shell, const std::string& series, const std::string& options) {
  write_file(shell / "suite.toml",
             "rounds = 2\nseconds = 0.01\nqueries = 63\nseries = [{" + series + "}]");
  const Ran ran = shell.run("ladder bench --suite suite.toml --json " + options);
  INFO(ran.errors << ran.output);
  REQUIRE(ran.code == 0);
  return ran.json()["cells"];
}

const std::string english = "family = 'english', count = 1000, length = 4";

}  // namespace

TEST_CASE("a prepared solver in any language gets prepare, query and memory", "[slow]") {
  const Shell shell;
  shell.copy("solutions/prepared", "prepared");
  const Json cells = cells_of(shell, english, "--solver prepared");
  REQUIRE(cells.size() == 5);
  for (const Json& cell : cells) {
    INFO(cell);
    CHECK(cell["one_shot"] == false);
    CHECK(cell["prepare_ns"] > 0);
    CHECK(cell["query_ns"] > 0);
    // Each has a table entry for every pattern, and a place in a list for every letter.
    CHECK(cell["bytes"] > 50'000);
    CHECK(cell["bytes"] < 2'000'000);
    CHECK(cell["peak_bytes"] >= cell["bytes"]);
  }
}

TEST_CASE("an executable is measured from outside, and the report says so") {
  const Shell shell;
  shell.copy("samples/v2/solver.awk", "mine");
  const Json cell =
      cells_of(shell, "family = 'chain', count = 40, length = 4", "--solver ./mine --out run")[0];
  CHECK((cell["one_shot"] == false && cell["prepare_ns"] > 0));
  CHECK_THAT(shell.run("ladder report run").output, has("from outside its process"));
}

TEST_CASE("nothing that a solver keeps between calls is ever of use to it") {
  const Shell shell;
  const std::string refuse_repeats =
      "\nimport os\nseen = set()\ndef once(*key):\n    assert key not in seen or "
      "os.environ['LADDER_PURPOSE'] != 'time'\n    seen.add(key)\n";
  write_file(shell / "one_shot.py",
             read_file(test_file("solutions/right/level_by_level.py")) + refuse_repeats + R"(
solve = Solution.ladderLength
Solution.ladderLength = lambda self, begin, end, words: (
    once(frozenset(words)), solve(self, begin, end, words))[1]
)");
  write_file(shell / "prepared.py",
             read_file(test_file("solutions/prepared/buckets.py")) + refuse_repeats + R"(
prepare, length = Solver.__init__, Solver.length
def __init__(self, words):
    self.words = frozenset(words)
    once(self.words)
    prepare(self, words)
Solver.__init__ = __init__
Solver.length = lambda self, *ends: once(self.words, *ends) or length(self, *ends)
)");
  // However slow the machine, each process gets two calls: a function is timed on two queries, and
  // a prepared solver on its first query and a later one.
  for (const auto& [file, queries] :
       {std::pair{"one_shot.py", "ab ba\naa bb\n"}, {"prepared.py", "ab ba\n"}}) {
    write_file(shell / "queries", queries);
    // Its 13 letters can be chosen in ten million ways, so no list comes again by chance.
    const Json cell =
        cells_of(shell, "family = 'cube', count = 169, length = 2, queries_file = 'queries'",
                 fmt::format("--solver {}", file))[0];
    INFO(cell);
    CHECK(cell["status"] == "ok");
    CHECK(cell["queries"] >= 2 * cell["rounds"].get<int>());
  }
}

TEST_CASE("an index kept in a static is built again for every call") {
  const Shell shell;
  std::string source = read_file(test_file("solutions/timed/cached.cpp"));
  source.insert(source.find("  if (!graph"),
                "  if (words == last && getenv(\"LADDER_PURPOSE\") == TIME) abort();\n");
  write_file(shell / "cached.cpp", "const string timing = \"time\";\n" + source);
  CHECK(cells_of(shell, english,
                 "--solver cached.cpp --cxxflags='-O1 -DTIME=timing' --out run")[0]["one_shot"] ==
        true);
  CHECK(shell.run("ladder report run --json").json()["settings"]["cxx_flags"] ==
        "-O1 -DTIME=timing");
}

TEST_CASE("a solver that works on bytes and says that it takes any letter is timed past 26") {
  const Shell shell;
  const std::string on_bytes = R"(
def ladderLength(begin, end, words):
    level, left, length = {begin.encode()}, {word.encode() for word in words}, 1
    while level and end.encode() not in level:
        left -= level
        level = {word for word in left for near in level if sum(map(int.__ne__, word, near)) == 1}
        length += 1
    return length if level else 0
)";
  write_file(shell / "silent.py", on_bytes);
  write_file(shell / "says.py", "# ladder-any-letter" + on_bytes);
  write_file(shell / "suite.toml",
             "rounds = 1\nseconds = 0.002\nqueries = 15\n"
             "series = [{ family = 'random', count = 200, length = 2, alphabet = 40 }]");
  write_file(shell / "short.toml", "function = 'ladderLength'\nchecked_words = 20");
  const auto cell_of = [&](const std::string& file) {
    return shell.run("ladder bench --suite suite.toml --task short.toml --json --solver " + file)
        .json()["cells"][0];
  };
  CHECK_THAT(cell_of("silent.py")["detail"], has("put ladder-any-letter in a comment"));
  const Json cell = cell_of("says.py");
  CHECK((cell["status"] == "ok" && cell["alphabet"] == 40));
}

TEST_CASE("a results folder has each workload's words and queries, which give the same answers") {
  const Shell shell;
  write_file(shell / "suite.toml", quick_suite);
  REQUIRE(shell.run("ladder bench --suite suite.toml --out run").code == 0);
  const Ran ran = shell.run(
      "cd run/workloads/chain_N=40 && ladder solve --words words.txt --queries queries.csv | cut "
      "-f 1-3 | tr '\\t' ,");
  CHECK(std::ranges::count(ran.output, '\n') == 63);
  CHECK(read_file(shell / "run/workloads/chain_N=40/queries.csv") ==
        "begin,end,length\n" + ran.output);
}

TEST_CASE("a suite's rivals join a user's solver, unless one of ours is named") {
  const Shell shell;
  shell.copy("samples/v2/solver.awk", "mine");
  write_file(shell / "suite.toml",
             "rounds = 1\nseconds = 0.002\nrivals = ['packed']\nseries = [{ family = 'chain', "
             "count = 9, length = 3 }]");
  const auto second_with = [&](const std::string& more) {
    const Json cells =
        shell.run("ladder bench --suite suite.toml --json --solver ./mine " + more).json()["cells"];
    REQUIRE(cells.size() == 2);
    return cells[1]["solver"];
  };
  CHECK(second_with("") == "packed");
  CHECK(second_with("--solver indexed") == "indexed");
}

}  // namespace ladder
