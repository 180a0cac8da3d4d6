// Every solver is charged for all that it does, and only a right one is ranked.

#include "bench/languages/language.hpp"
#include "bench/sessions/find.hpp"
#include "datasets/generate.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

class MeasuredShell : public Shell {
 public:
  explicit MeasuredShell(
      const std::string& series = "family = 'english', count = 500, length = 3") {
    copy("solutions/reported/measured", ".");
    write_file(*this / "suite.toml",
               "rounds = 1\nseconds = 0.002\nqueries = 63\nseries = [{" + series + "}]");
  }

  [[nodiscard]] Json cells(const std::string& options, int code = 0) const {
    const Ran ran = run("ladder bench --suite suite.toml --out run --json " + options);
    INFO(ran.errors << ran.output);
    REQUIRE(ran.code == code);
    return ran.json()["cells"];
  }

  /// Puts code into a file, before the first place that has `mark`.
  void insert(const std::string& name, const std::string& mark, const std::string& code) const {
    std::string source = read_file(*this / name);
    write_file(*this / name, source.insert(source.find(mark), code));
  }
};

double quotient(const Json& cells, const char* field) {
  return cells[0][field].get<double>() / cells[1][field].get<double>();
}

}  // namespace

TEST_CASE("a built-in solver has the memory of the same solver in a user's file", "[meter]") {
  const MeasuredShell shell("words = 'built-in', length = 5");
  shell.copy("measure/wrapped.cpp", "wrapped.cpp");
  const Json cells = shell.cells(fmt::format(
      R"(--solver packed --solver wrapped.cpp --cxxflags='-DSOLVER=packed -I "{}" "{}"')",
      test_file("../algorithms/include").string(), LADDER_LIBRARY));
  CHECK(quotient(cells, "peak_bytes") == Approx(1).margin(0.1));
  CHECK(cells[0]["bytes"] > 5 * 4667);  // Its own copy of the words.
}

TEST_CASE("an index that is built in the first query is held like any other") {
  CHECK(quotient(MeasuredShell().cells("--solver lazy.py --solver eager.py"), "bytes") ==
        Approx(1).margin(0.05));
}

TEST_CASE("memory counts wherever it is taken from", "[bulk][slow]") {
  const MeasuredShell shell;
  const std::string touch = "for (int at = 0; at < 8 << 20; at += 4096) table[at] = 1;\n";
  for (const char* name : {"holds_stack.cpp", "holds_mmap.cpp"})
    fs::copy(shell / "plain.cpp", shell / name);
  // Only on the timed list, so that the check stays quick.
  const std::string there = "if (words.size() == 500) ";
  shell.insert("holds_stack.cpp", "  queue",
               there + "{ volatile char table[8 << 20];" + touch + "}");
  shell.insert("holds_mmap.cpp", "int ladderLength", "#include <sys/mman.h>\n");
  shell.insert(
      "holds_mmap.cpp", "  queue",
      there + "{ auto table = (char*)mmap(0, 8 << 20, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);" +
          touch + "munmap(table, 8 << 20); }");
  shell.insert("holds_malloc.cpp", "for (int at", there);
  shell.insert("holds_more.py", "def ladderLength", "import mmap\n");
  shell.insert("holds_more.py", "    left,",
               "    mapped = len(words) == 500 and mmap.mmap(-1, 7 << 20)\n");
  const Json cells = shell.cells("$(printf -- '--solver %s ' holds_*)");
  CHECK(cells.size() == 6);
  for (const Json& cell : cells) {
    INFO(cell["solver"]);
    CHECK((cell["peak_bytes"] > 8 * mebibyte && cell["peak_bytes"] < 10 * mebibyte));
  }
}

TEST_CASE("what a task's setup keeps is part of a Java solver's memory") {
  const Shell shell;
  write_file(shell / "Main.java", R"(class Main {
    static byte[] table;
    static void initialize() { table = new byte[8 << 20]; }
    static List<String> getWordLadderBFS(String begin, String end) { return List.of(begin, end); }
  })");
  const Search search{.assignment = {.task = std::make_shared<Task>(load_task("ut-ee422c"))}};
  const auto solver = find_contestants({shell / "Main.java"}, search).solvers.at(0);
  const Conditions conditions{Purpose::meter, {60, 2048 * mebibyte}};
  solver->build(conditions);
  const auto session = solver->start(conditions);
  session->load({"stone", "store"});
  CHECK(session->meter(Queries{{"stone", "store"}}, 60).counts["peak_bytes"] > 7 * mebibyte);
}

TEST_CASE("work counts stand for the whole pool") {
  const MeasuredShell shell;
  const Json cell = shell.run("ladder bench --length 5 --solver level-count --rounds 1 --json")
                        .json()["cells"][0];
  // A separate search from each of the built-in five-letter words gives this mean over all
  // connected pairs.
  CHECK(cell["work"]["query_expanded"].get<double>() / cell["counted_queries"].get<double>() ==
        Approx(1349.5).epsilon(0.02));
}

TEST_CASE("a solver that is wrong only where there is no ladder is never timed") {
  const MeasuredShell shell;
  const Json cell = shell.cells("--solver wrong_when_none.py", 1)[0];
  CHECK((cell["status"] == "wrong" && cell["one_shot_ns"].is_null()));
  CHECK(shell.run(cell["replay"]).code == 1);
  CHECK_THAT(shell.run("ladder report run").output, has(cell["saved"]) && !has("Every answer"));
}

TEST_CASE("a fault that only timing finds is saved as a case that replays") {
  const MeasuredShell shell("family = 'chain', count = 77, length = 6");
  shell.insert("plain.py", "    left,", "    if len(words) == 77 and len(first) == 6: return 1\n");
  REQUIRE(shell.run("ladder check plain.py").code == 0);
  const Json cell = shell.cells("--solver plain.py", 1)[0];
  CHECK(cell["status"] == "wrong");
  CHECK_THAT(shell.run(cell["replay"]).output, has("answered  1"));
}

TEST_CASE("a solver for a to z is skipped on more letters, with the reason") {
  const Json cells = MeasuredShell("family = 'barbell', count = 400, length = 8, alphabet = 32")
                         .cells("--solver plain.py --solver eager.py");
  CHECK(cells[0]["status"] == "skipped");
  CHECK_THAT(cells[0]["detail"], has("only a to z"));
  CHECK(cells[1]["status"] == "ok");
}

// Only Python 3.12 and 3.13 need the slow one, so the adapter is told that it runs on such a one.
TEST_CASE("a timed solver has Python's own @cache, and a checked one has no limit to its depth") {
  const Shell shell;
  for (const char* name :
       {"python_clock.py", "python_loader.py", "python_locks.py", "python_meter.py"})
    write_file(shell / name, adapter_file(name));
  write_file(shell / "ask.py", R"(import functools, python_loader
python_loader.LIMITS_CACHE_DEPTH = True
python_loader.allow_deep_caches()
print(type(functools.cache(len)).__name__)
)");
  CHECK(shell.run("LADDER_PURPOSE=time python3 ask.py").output == "_lru_cache_wrapper\n");
  CHECK(shell.run("LADDER_PURPOSE=check python3 ask.py").output == "function\n");
}

TEST_CASE("a run does not resume across an upgrade of a solver's interpreter") {
  const MeasuredShell shell;
  const std::string open = "ladder bench --suite suite.toml --solver plain.py --out run --pending";
  REQUIRE(shell.run(open).code == 0);
  write_file(shell / "new/python3", "#!/bin/sh\n[ $1 = --version ] && echo Python 9\n");
  CHECK_THAT(shell.run("chmod +x new/python3 && PATH=$PWD/new:$PATH " + open).errors,
             has("another toolchain for plain.py") && has("Python 9"));
}

TEST_CASE("a solver that takes its words as a set is charged for that set", "[bulk]") {
  const Shell shell;
  const std::map<std::string, std::string> solvers{
      {"a.cpp",
       "int ladderLength(string a, string b, unordered_set<string>& words) { return 2 * "
       "words.count(b); }"},
      {"a.py", "def ladderLength(a, b, words: set): return 2 * (b in words)"},
      {"a.js", "function ladderLength(a, b, words) { return words.has(b) ? 2 : 0; }"},
      {"prepared.py",
       "class Solver:\n"
       "  def __init__(self, words): self.words = words; words.discard('')\n"
       "  def length(self, a, b): return 2 * (b in self.words)"},
      {"prepared.js",
       "class Solver { constructor(words) { this.words = words; }\n"
       "  length(a, b) { return this.words.has(b) ? 2 : 0; } }"},
      {"A.java",
       "class A { int ladderLength(String a, String b, Set<String> words) { for (long end = "
       "System.nanoTime() + 20_000_000; System.nanoTime() < end;) {} return words.contains(b) ? 2 "
       ": 0; } }"}};
  const Words words = generate({"random", 100'000, 6}).words;
  const Conditions conditions{Purpose::meter, {60, 2048 * mebibyte}};
  for (const auto& [name, source] : solvers) {
    write_file(shell / name, source);
    const auto solver = find_contestants({shell / name}).solvers.at(0);
    solver->build(conditions);
    const auto session = solver->start(conditions);
    session->load(words);
    INFO(name);
    // Any set has at least a pointer for each word.
    CHECK(session->meter(Queries{{words[0], words[1]}}, 60).counts["peak_bytes"] >
          8 * words.size());
  }
}

}  // namespace ladder
