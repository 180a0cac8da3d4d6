// `ladder compare` as users run it. Where a verdict is expected, a sleep makes it beyond doubt.

#include <pugixml.hpp>

#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

std::string right_solution() { return read_file(test_file("solutions/right/level_by_level.py")); }

/// Only on a list of this size, so that checking it stays quick.
std::string with_sleep(std::size_t words, double seconds) {
  std::string source = right_solution();
  return source.insert(source.find("        unvisited"),
                       fmt::format("        if len(wordList) == {}: __import__('time').sleep({})\n",
                                   words, seconds));
}

const std::string few_cases = " --cases cases.jsonl";

class CompareShell : public Shell {
 public:
  CompareShell() {
    copy("samples/v1/cases.jsonl", "cases.jsonl");
    copy("samples/v1/words.txt", "words.txt");
    write_file(*this / "old.py", right_solution());
  }
};

}  // namespace

TEST_CASE("a slower solver fails, and its verdicts are added to a log", "[bulk]") {
  const CompareShell shell;
  write_file(shell / "new.py", with_sleep(665, 0.1));
  write_file(shell / "log", "earlier\n");
  CHECK(shell
            .run("ladder compare old.py new.py --length 3 --markdown /dev/stdout --junit out.xml "
                 ">> log" +
                 few_cases)
            .code == 1);
  CHECK_THAT(read_file(shell / "log"),
             has("earlier\nsolver") && has("| new.py |") && has("| slower |"));
  pugi::xml_document junit;
  REQUIRE(junit.load_file((shell / "out.xml").c_str()));
  CHECK(junit.select_nodes("//testcase/failure[@message='slower']").size() == 1);
}

TEST_CASE("a change that fixes a wrong solver passes, and one that doubles its memory does not") {
  const CompareShell shell;
  shell.copy("solutions/reported/measured/never_tries_z.py", "wrong.py");
  const Ran fixed = shell.run("ladder compare wrong.py old.py");
  CHECK(fixed.code == 0);
  CHECK_THAT(fixed.output, has("1 fixed. The old solver was wrong"));
  write_file(shell / "new.py", "HELD = bytearray(100_000)\n" + right_solution());
  const Ran larger =
      shell.run("ladder compare old.py new.py --length 3 --budget 0.001" + few_cases);
  CHECK(larger.code == 1);
  CHECK_THAT(larger.output, has("1 larger") && !has("slower"));
}

TEST_CASE("two solvers that stay undecided exit 3") {
  const CompareShell shell;
  const Ran ran =
      shell.run("ladder compare old.py packed --length 3 --budget 0.001 --json" + few_cases);
  CHECK(ran.code == 3);
  const Json cell = ran.json()["cells"].at(0);
  CHECK(cell["quantity"] == "one_shot_ns");
  CHECK(cell["verdict"] == "undecided");
  CHECK(cell["ratio"] > 0);
  CHECK(cell["interval"].is_null());
}

TEST_CASE("a new solver that is wrong, or that drops a rule, exits 1 untimed") {
  const CompareShell shell;
  const std::string name = "a|b <i>*.py";
  shell.copy("solutions/right/old_rules_set.py", name);
  const Ran ran = shell.run("ladder compare old.py --markdown summary.md " + shell_quoted(name));
  CHECK(ran.code == 1);
  CHECK_THAT(ran.output, has("replay") && !has("query time") && !has("one-shot"));
  CHECK_THAT(read_file(shell / "summary.md"), has(R"(| a\|b \<i\>\*.py |)"));
}

TEST_CASE("two builds of ladder are compared on a solver that both have", "[meter]") {
  const CompareShell shell;
  const std::string builds = fmt::format("ladder compare {0} {0} --length 3 --budget 0.001 --json",
                                         shell_quoted(LADDER_PROGRAM)) +
                             few_cases;
  const Json found = shell.run(builds + " --solver indexed").json();
  CHECK(found["solvers"][1]["status"] == "ok");
  CHECK(found["cells"].size() == 5);
  CHECK_THAT(shell.run(builds + " --solver indexd").errors, has("did you mean \"indexed\""));
  CHECK_THAT(shell.run(builds).errors, has("--solver"));
}

TEST_CASE("a suite's cxx_flags are used to check two solvers, and to time them", "[bulk]") {
  const CompareShell shell;
  write_file(shell / "flagged.cpp",
             "static_assert(FLAG);\n" + read_file(test_file("solutions/right/level_by_level.cpp")));
  write_file(shell / "suite.toml",
             "cxx_flags = '-DFLAG'\nseries = [{ family = 'chain', count = 9, length = 3 }]");
  const Json found =
      shell
          .run("ladder compare old.py flagged.cpp --suite suite.toml --budget 0.001 --json" +
               few_cases)
          .json();
  CHECK(found["solvers"][1]["status"] == "ok");
  CHECK(found["cells"][0]["ratio"] > 0);
}

TEST_CASE("a sweep is compared whole, and one with too few rounds or a shard missing exits 3",
          "[meter]") {
  const Shell shell;
  write_file(shell / "two.toml",
             "rounds = 4\nseconds = 0.001\nqueries = 15\nsolvers = 'packed'\nseries = [{ family = "
             "'chain', count = 20, "
             "length = 4 }, { family = 'cube', count = 27, length = 3 }]");
  const std::string bench = "ladder bench --suite two.toml";
  REQUIRE(shell
              .run(fmt::format(
                  "{0} --shard 0/2 --out sweep/shard-0 && {0} --shard 1/2 --out sweep/shard-1 && "
                  "{0} --out whole && {0} --rounds 3 --out hurried",
                  bench))
              .code == 0);
  const std::string compare = "ladder compare --threshold 1000 whole ";
  const Ran ran = shell.run(compare + "sweep --json");
  CHECK(ran.code == 0);
  CHECK(ran.json()["compared"] == 2);
  CHECK(ran.json()["cells"].size() == 2UL * 6);  // Three times, two of memory, and the work counts.
  CHECK(shell.run(compare + "sweep/shard-0").code == 3);
  CHECK_THAT(shell.run("ladder report sweep/shard-0").output,
             has("Of its 2 series, 1 is missing: "));
  CHECK(shell.run(compare + "hurried").code == 3);
  CHECK_THAT(shell.run(compare + "hurried").output, has("Cannot tell") && has("too few rounds"));
  CHECK_THAT(shell.run(compare + "sweep --length 4").errors,
             has("--length is for comparing two solvers"));
}

}  // namespace ladder
