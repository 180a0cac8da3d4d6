// A user's solver under other compilers, flags and parameters.

#include "tests/bench/made_up_cells.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

const std::string tiny_suite =
    "rounds = 1\nseconds = 0.002\nqueries = 15\n"
    "series = [{ family = 'chain', count = 20, length = 4 }]\n";

}  // namespace

TEST_CASE("a user's C++ is optimised as ours is, and each cell names its compiler and flags") {
  const Shell shell;
  write_file(shell / "suite.toml", tiny_suite);
  shell.copy("solutions/right/level_by_level.cpp", "mine.cpp");
  write_file(shell / "tools/my-c++", "#!/bin/sh\nexec c++ \"$@\"\n");
  const Ran ran = shell.run(
      "chmod +x tools/my-c++ && ladder bench --suite suite.toml --solver mine.cpp --solver packed "
      "--cxx tools/my-c++ --cxxflags=-DONE --out run --json");
  INFO(ran.errors);
  const Json report = ran.json();
  CHECK(report["cells"][0]["status"] == "ok");
  const std::string alignment = "-falign-functions=64 -falign-loops=32";
  CHECK_THAT(report["cells"][0]["toolchain"],
             has("my-c++: ") && has("with -O3 " + alignment + " -DONE"));
  CHECK_THAT(report["cells"][1]["toolchain"], has(report["build"]["flags"]));
#if defined(NDEBUG)
  CHECK_THAT(report["cells"][1]["toolchain"], has("-O3") && has(alignment));
#endif
  CHECK_THAT(read_file(shell / "run/report.md"), has("Toolchain of mine.cpp"));
  CHECK_THAT(shell.run("ladder check mine.cpp --cxx no-such-c++").output,
             has("unjudged") && has("no-such-c++ is not installed"));
}

TEST_CASE("each combination of values is a variant, with them in its compiler and flags") {
  Variations variations;
  add_variation(variations, "LEVEL=0, 2");
  add_variation(variations, "MORE=,-Wl\\,-s");
  const auto variants = variants_of({"c++{LEVEL}", "-O{LEVEL} {MORE} -DX={1}"}, variations);
  REQUIRE(variants.size() == 4);
  CHECK(variants[0].flags == "-O0  -DX={1}");
  CHECK(variants[3].flags == "-O2 -Wl,-s -DX={1}");
  CHECK(variants[3].compiler == "c++2");
  CHECK(name_ending(variants[3].parameters) == " (LEVEL=2, MORE=-Wl,-s)");
  CHECK(as_typed("MORE", "-Wl,-s") == "MORE=-Wl\\,-s");
}

TEST_CASE("a mistake in what is varied is refused with its cause") {
  const auto refused = [](const std::string& typed) {
    Variations variations{{"KNOWN", {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}}};
    return refusal([&] { add_variation(variations, typed); });
  };
  CHECK_THAT(refused("DEPTH"), has("expected NAME=A,B"));
  CHECK_THAT(refused("MY DEPTH=1"), has("cannot be a parameter's name"));
  CHECK_THAT(refused("LADDER_PURPOSE=1"), has("Ladder's own"));
  CHECK_THAT(refused("DEPTH=1,1"), has("twice"));
  CHECK_THAT(refused("KNOWN=11"), has("varied twice"));
  CHECK_THAT(refused("DEPTH=1,2,3,4,5,6,7"), has("70 combinations"));
  CHECK_THAT(Shell().run("ladder bench --length 3 --vary A=1,2").errors, has("none is named"));
}

TEST_CASE("a suite varies a parameter of its own solvers alone, and a variant's fault replays") {
  const Shell shell;
  write_file(shell / "suite.toml",
             "solvers = ['mine.py', 'packed']\nvary = { Extra = [0, 1] }\n" + tiny_suite);
  write_file(shell / "mine.py", read_file(test_file("solutions/right/level_by_level.py")) + R"(
import os
solve = Solution.ladderLength
Solution.ladderLength = lambda *given: solve(*given) + int(os.environ["Extra"])
)");
  const Ran ran = shell.run("ladder bench --suite suite.toml --out run --json");
  INFO(ran.errors);
  const Json cells = ran.json()["cells"];
  REQUIRE(cells.size() == 3);
  CHECK((cells[0]["solver"] == "mine.py (Extra=0)" && cells[0]["status"] == "ok"));
  CHECK((cells[1]["parameters"] == Json{{"Extra", "1"}} && cells[1]["status"] == "wrong"));
  CHECK(cells[2]["parameters"].is_null());
  CHECK_THAT(shell.run(cells[1]["replay"]).output, has("mine.py (Extra=1): wrong"));
  CHECK_THAT(read_file(shell / "run/cells.csv"), has("\"Extra=1\""));
}

TEST_CASE("the report names the best value or the tie, and draws time against a number") {
  const auto report_with = [](std::array<double, 3> times) {
    std::vector<Cell> cells;
    cells.reserve(times.size());
    for (std::size_t at = 0; at < times.size(); ++at)
      cells.push_back(cell_of(fmt::format("ideas/mine.py (DEPTH={})", at), 1, times.at(at)));
    std::ranges::reverse(cells[1].rounds);
    Summary summary = run_of(cells);
    for (std::size_t at = 0; at < times.size(); ++at)
      summary.header.solvers[at].parameters = {{"DEPTH", std::to_string(at)}};
    const Document report = report_of(summary);
    return std::ranges::find(report.sections, "variants", &Section::name)->parts.at(0);
  };
  const Part clear = report_with({300, 100, 200});
  CHECK(clear.title == "mine.py");
  CHECK_THAT(std::get<Sentence>(clear.blocks.at(0).content).text,
             has("DEPTH=1 is best") && has("The next, DEPTH=2, takes 1.99×"));
  const Chart chart = std::get<Chart>(clear.blocks.at(1).content);
  CHECK((chart.x.title == "DEPTH" && chart.x.is_linear && chart.marks.size() == 3));
  CHECK_THAT(std::get<Sentence>(report_with({300, 100, 101}).blocks.at(0).content).text,
             has("[DEPTH=1] and [DEPTH=2] tie"));
}

}  // namespace ladder
