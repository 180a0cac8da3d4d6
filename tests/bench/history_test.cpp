// Exact counts, and the revisions of a git repository.

#include <boost/algorithm/string/replace.hpp>

#include "bench/sessions/callgrind.hpp"
#include "tests/bench/git_shell.hpp"

namespace ladder {
namespace {

void counts_fail_two_percent_and_pass_a_comment(const GitShell& shell, const std::string& name,
                                                const std::string& plain, const std::string& slower,
                                                const std::string& comment) {
  shell.commit("plain", name, plain);
  const std::string compare =
      fmt::format("ladder compare HEAD:{0} {0} --by instructions", name) + quickly;
  shell.put("work/" + name, plain + comment);
  const Ran commented = shell.in_work(compare);
  INFO(commented.errors);
  CHECK(commented.code == 0);
  shell.put("work/" + name, slower);
  const Ran failed = shell.in_work(compare);
  const Json figure = failed.json()["cells"][0];
  CHECK(failed.code == 1);
  CHECK(figure["ratio"] == Approx(1.02).margin(0.008));
  CHECK(figure["old"] == commented.json()["cells"][0]["old"]);
  shell.put("work/unrelated.txt", "");
  CHECK(shell.in_work(compare).json()["cells"][0] == figure);
  CHECK(figure["functions"].empty() == name.ends_with(".py"));
}

}  // namespace

TEST_CASE("instructions fail a 2% change in C++ and pass a comment, with the same figures twice",
          "[bulk][slow]") {
  counts_fail_two_percent_and_pass_a_comment(GitShell(), "a.cpp", GitShell::cpp_with("0"),
                                             GitShell::cpp_with("40"), "// A comment.\n");
}

TEST_CASE("instructions fail a 2% change in Python and pass a comment, with the same figures twice",
          "[bulk][slow]") {
  const GitShell shell;
  const std::string imports = "import array\n";
  counts_fail_two_percent_and_pass_a_comment(shell, "a.py", imports + shell.python_with("0"),
                                             imports + shell.python_with("50"), "# A comment.\n");
}

TEST_CASE("a profile's instructions go to the function that ran them, under a plain name") {
  const Instructions found = read_callgrind(
      "events: Ir Dr D1mr D1mw Bcm Bim\nsummary: 99\nfn=void a::B<c::D, (E)1>::f(int) const\n"
      "0 5 9 1 2\ncfn=g\ncalls=1 0\n0 70 9 9 9\n0 2\n"
      "fn=operator new(unsigned long)\n-1 70 0 4 0 8 16\ntotals: 77\n");
  CHECK(found.by_function == Counts{{"a::B::f", 7}, {"operator new", 70}});
  CHECK((found.total == 77 && found.cache_misses == 7 && found.branch_misses == 24));
}

TEST_CASE("a language whose instructions do not repeat is refused") {
  const Shell shell;
  shell.copy("solutions/reported/levels.js", "a.js");
  for (const char* command :
       {"compare a.js packed --by instructions", "bench --solver a.js --instructions"}) {
    const Ran ran = shell.run(fmt::format("ladder {}", command));
    CHECK(ran.code == 2);
    CHECK_THAT(ran.errors, has("a.js") && has("do not repeat"));
  }
}

TEST_CASE("bench gives a user's solver exact exponents of instructions, beside ours", "[bulk]") {
  const GitShell shell;
  shell.put("a.cpp", GitShell::cpp_with("0"));
  shell.put("suite.toml",
            "rounds = 1\nseconds = 0.001\nsolvers = ['a.cpp', 'adjacency-list']\n"
            "series = [{ family = 'chain', count = [600, 1200, 2400], length = 5 }]");
  std::map<std::string, double> exponents;
  const Json fits =
      shell.run("ladder bench --suite suite.toml --instructions --json").json()["growth"];
  for (const Json& fit : fits) {
    if (fit["exponents"]["N"].is_number())
      exponents[fit.value("solver", "") + ' ' + fit.value("quantity", "")] = fit["exponents"]["N"];
  }
  CHECK(exponents.at("a.cpp query_instructions") == Approx(1).margin(0.1));
  CHECK(exponents.at("adjacency-list prepare_instructions") == Approx(2).margin(0.2));
}

TEST_CASE("history names the commits that are slower, larger or wrong, and a creep",
          "[bulk][slow]") {
  const GitShell shell;
  const std::string source = "from tuning import TURNS, HELD\n" + shell.python_with("TURNS");
  const auto tune = [&](const std::string& subject, int turns, int held = 0) {
    shell.commit(subject, "tuning.py",
                 fmt::format("TURNS, HELD = {}, bytearray({})\n", turns, held));
  };
  tune("early", 0);
  shell.commit("first", "old.py", source);
  shell.commit("elsewhere", "words.py", "");
  tune("a", 80);
  tune("b", 170);
  tune("slow", 400);
  REQUIRE(shell.in_work("git mv old.py a.py").code == 0);
  shell.commit("broken", "a.py", source + "(");
  shell.commit("wrong", "a.py", boost::replace_first_copy(source, "xyz", "xy"));
  shell.put("work/a.py", source);
  tune("large", 400, 1'000'000);
  shell.put("work/a.py", "not committed");

  const std::string history = "ladder history a.py --by instructions --threshold 1.05" + quickly;
  const Ran ran = shell.in_work(history);
  INFO(ran.errors);
  CHECK(ran.code == 1);
  const Json found = ran.json();
  Words rows;
  for (const Json& row : found["revisions"])
    rows.push_back(row.value("subject", "") + ' ' + row.value("result", ""));
  CHECK(rows == Words{"first right", "elsewhere same", "a same", "b same", "slow slower",
                      "broken no build", "wrong wrong", "large larger"});
  CHECK_THAT(found["findings"].dump(),
             has("is the first commit that is wrong") && has("it crept slower"));
  CHECK(found["creeps"].at(0)["to"] == found["revisions"][3]["commit"]);
  CHECK(shell.in_work("git status --porcelain").output == " M a.py\n");

  // With a Valgrind that does nothing, the same figures can only have been kept.
  shell.put("bin/valgrind", "#!/bin/sh\n");
  const std::string idle = "chmod +x ../bin/* && PATH=$PWD/../bin:$PATH ";
  const Ran again = shell.in_work(idle + history);
  INFO(again.errors);
  CHECK(again.json() == found);
  const Json part =
      shell.in_work(idle + boost::replace_first_copy(history, "a.py", "old.py HEAD~6..HEAD~5"))
          .json()["revisions"];
  CHECK((part.size() == 1 && part[0]["verdict"] == "same"));
}

TEST_CASE("a revision or a path that is not there is named") {
  const GitShell shell;
  shell.commit("first", "sub/a.py", shell.right);
  CHECK_THAT(shell.in_work("ladder check HEAD~1:sub/a.py").errors,
             has("there is no revision HEAD~1"));
  CHECK_THAT(shell.in_work("cd sub && ladder check HEAD:a.py").errors,
             has("from the top unless it starts with ./"));
  CHECK(shell.in_work("cd sub && ladder check HEAD:./a.py --max-words 1").code == 0);
  CHECK_THAT(shell.in_work("ladder history b.py").errors, has("b.py: no commit in HEAD has it"));
  CHECK_THAT(shell.run("ladder history cases.jsonl").errors, has("not a git repository"));
}

TEST_CASE(
    "the manual's workflow fails a slower header under include/, after a rename and in a shallow "
    "clone",
    "[bulk][slow]") {
  const std::string page = read_file(test_file("../docs/gate.md"));
  const std::size_t start = page.find("run: |\n", page.find("name: Compare")) + 7;
  const GitShell shell;
  shell.put("steps", page.substr(start, page.find("```", start) - start));
  CHECK_THAT(page, !has("vars."));  // A pull request from a fork has none.
  shell.put("work/include/turns.hpp", "#define TURNS 0\n");
  shell.commit("first", "first.cpp", "#include \"turns.hpp\"\n" + GitShell::cpp_with("TURNS"));
  shell.must("git mv first.cpp solution.cpp");
  shell.commit("slower", "include/turns.hpp", "#define TURNS 100\n");
  CHECK_THAT(shell.in_work("ladder check HEAD~1:solution.cpp --cases ../cases.jsonl").output,
             has("ok") && has("it was called first.cpp"));
  const Ran ran = shell.run(
      "git clone -q --depth 1 \"file://$PWD/work\" clone && cd clone && "
      "GITHUB_STEP_SUMMARY=../summary.md bash -e ../steps");
  INFO(ran.output << ran.errors);
  CHECK(ran.code == 1);
  CHECK_THAT(read_file(shell / "summary.md"),
             has("is slower") && has("solution.cpp on") && has("| slower |") && has("Moved most"));
}

}  // namespace ladder
