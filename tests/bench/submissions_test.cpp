// Solutions as people write them: other judges, other languages, and folders.

#include <boost/algorithm/string/replace.hpp>

#include "bench/sessions/find.hpp"
#include "bench/submissions/entry_points.hpp"
#include "bench/submissions/submission.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

/// Each file that was reported, in a language whose extension or folder name has this in it.
void reported_files_get_their_status(const std::string& language) {
  const Shell shell;
  shell.copy("solutions/reported", "reported");
  const Json expected = Json::parse(read_file(shell / "reported/expected.json"));
  std::size_t checked = 0;
  for (const auto& [name, wanted] : expected.items()) {
    if (!name.ends_with('.' + language) && name.find('_' + language + '_') == std::string::npos)
      continue;
    const Json rows =
        shell.run("ladder check --json --max-words 130 --shrink-seconds 0 reported/" + name)
            .json()["solvers"];
    INFO(rows);
    REQUIRE(rows.size() == 1);
    for (const auto& [field, value] : wanted.items())
      CHECK((field == "why" || rows[0][field] == value));
    if (name == "used_after_pop.cpp")
      CHECK_THAT(rows[0]["detail"], has("heap-use-after-free\n  reported/used_after_pop.cpp:10: "
                                        "const int length = front.second;"));
    ++checked;
  }
  CHECK(checked > 0);
}

std::string reported(const std::string& name) {
  return read_file(test_file("solutions/reported/" + name));
}

std::string replaced(const std::string& text, const std::string& from, const std::string& to) {
  REQUIRE_THAT(text, has(from));
  return boost::replace_first_copy(text, from, to);
}

Json row_for(const std::string& name, const std::string& source,
             const std::string& options = "--max-words 4") {
  const Shell shell;
  write_file(shell / name, source);
  return shell.run(fmt::format("ladder check --json {} {}", name, options)).json()["solvers"].at(0);
}

void passes(const std::string& name, const std::string& source) {
  const Json row = row_for(name, source);
  INFO(source << row);
  CHECK(row["status"] == "ok");
}

std::string entry_in(const std::string& name, const std::string& source) {
  const TemporaryFolder folder;
  write_file(folder / name, source);
  const auto entries = entry_points(folder / name, {});
  const Function found = entries.empty() ? Function{} : entries.front().function;
  return found.scope + found.owner + ' ' + found.name;
}

}  // namespace

TEST_CASE("the reported C++ solutions get their status", "[bulk][slow]") {
  reported_files_get_their_status("cpp");
}
TEST_CASE("the reported Python solutions get their status", "[bulk][slow]") {
  reported_files_get_their_status("py");
}
TEST_CASE("the reported Java solutions get their status", "[bulk]") {
  reported_files_get_their_status("java");
}

TEST_CASE("the reported JavaScript and TypeScript and Go solutions get their status", "[bulk]") {
  for (const char* language : {"js", "ts", "go"}) reported_files_get_their_status(language);
}

TEST_CASE("the entry point is found in each language's ways of defining one") {
  CHECK(entry_in("a.cpp",
                 "namespace a { class B : public C { int n = 1'000; public: int solve(string x, "
                 "string y, map<int, int>& z) const {} }; }") == "a::B solve");
  CHECK(entry_in("a.cpp",
                 "// int ladderLength(a, b, c) {\nnamespace a { auto wordLadder(A a, B b, C c) -> "
                 "int { puts(\"ladderLength(a, b, c) {\"); } }") == "a:: wordLadder");
  CHECK(
      entry_in(
          "a.cpp",
          "int ladderLength(A a, B b, C c, D d) {} int Solution::findLadders(A a, B b, C c) {}") ==
      "Solution findLadders");
  CHECK(entry_in("a.cpp", "void solve() {} int main() { if (solve(a, b, c)) {} }") == " ");
  CHECK(entry_in("A.java",
                 "class A { int minMutation(String a, String b, String[] c) throws X, Y {} }") ==
        "A minMutation");
  CHECK(entry_in("a.js", "var findLadders = (a, b, c) => [];") == " findLadders");
  CHECK(entry_in("a.ts",
                 "class A { wordLadder(a: string, b: string, c: Map<A, B>): number[][] {} }") ==
        "A wordLadder");
  CHECK(entry_in(
            "a.py",
            "'''def ladderLength(a, b, c):'''\nclass A:\n def solve(self, a, b, c=(1, 2)): pass") ==
        "A solve");
  CHECK(entry_in("a.py", "def search(a, b, c): pass\nladderLength = search") == " ladderLength");
}

TEST_CASE("with no entry point the functions are named in one line, and --entry chooses one") {
  const std::string source =
      replaced(reported("other_class.py"), "ladderLength", "shortest") + "\ndef helper(): pass\n";
  const Json refused = row_for("mine.py", source, "--task leetcode-127");
  CHECK(refused["status"] == "build");
  CHECK_THAT(refused["detail"],
             has("it has shortest and helper, and --entry chooses one") && !has("\n"));
  CHECK(row_for("mine.py", source, "--entry shortest --max-words 4")["status"] == "ok");
  CHECK_THAT(
      row_for("mine.py", replaced(source, "return 0", "return 1"), "--entry shortest")["replay"],
      has("--entry shortest"));
}

TEST_CASE("Python is run as a real module, and Python 2 is named", "[bulk]") {
  const std::string right = reported("with_driver.py");
  passes("pool.py", "import multiprocessing\ndef twice(n): return 2 * n\n" +
                        replaced(right, "    left,",
                                 "    if begin == 'hit':\n        with multiprocessing.Pool(1) as "
                                 "pool: pool.map(twice, [1])\n    left,"));
  passes("deep.py", "@cache\ndef depth(n): return n and depth(n - 1) + 1\n" +
                        replaced(right, "    left,", "    depth(50000)\n    left,"));
  passes("file.py",
         replaced(replaced(reported("one_ladder.py"), "words):", "dictionary_file='words5.dict'):"),
                  "set(words)", "set(open(dictionary_file).read().split())"));
  CHECK_THAT(row_for("new.py", "import letters\n" + right)["detail"],
             has("No module named") && !has("Python 2"));
  for (const char* old :
       {"print 'a'", "try: pass\nexcept OSError, error: pass", "f = lambda (a, b): a"})
    CHECK_THAT(row_for("old.py", right + old)["detail"], has("This is Python 2"));
  CHECK_THAT(
      row_for("old.py", replaced(right, "    left,", "    {}.iteritems()\n    left,"))["detail"],
      has("This is Python 2"));
}

TEST_CASE("a write past the end that only a large case reaches is shown at its line") {
  const std::string source =
      replaced(reported("no_class_declared.cpp"), "  vector<string> level",
               "#ifdef ONLINE_JUDGE\n  vector<int> seen(200); for (size_t i = 0; i < C.size(); "
               "++i) seen[i] = -1;\n#endif\n  vector<string> level");
  const Json row = row_for("mine.cpp", source, "--max-words 300 --shrink-seconds 0");
  CHECK(row["status"] == "crash");
  CHECK_THAT(row["detail"], has("heap-buffer-overflow\n  mine.cpp:4:"));
  CHECK_THAT(row["notes"].dump(), !has("keeps state") && !has("did not happen again"));
}

TEST_CASE("C++ may use any standard header without including it", "[bulk]") {
  const TemporaryFolder folder;
  write_file(folder / "mine.cpp", "std::complex<int> rare;\n" + reported("no_class_declared.cpp"));
  const auto solver = find_contestants({folder / "mine.cpp"}).solvers.at(0);
  CHECK(solver->build({Purpose::time, {1, 2048 * mebibyte}}).type == SolverType::function);
}

TEST_CASE("Java may have any package name, and a JVM that talks") {
  const Shell shell;
  write_file(shell / "Mine.java",
             replaced(reported("InPackageJava.java"), "package java;", "package 127.word-ladder;"));
  const Ran ran = shell.run(
      "_JAVA_OPTIONS='-Xlog:gc -XX:+PrintCommandLineFlags' ladder check Mine.java --trust "
      "--max-words 4");
  INFO(ran.output);
  CHECK(ran.code == 0);
  CHECK_THAT(shell.run("_JAVA_OPTIONS=-Xmx1k ladder check Mine.java --trust").output,
             has("unjudged") && has("maximum heap"));
}

TEST_CASE("JavaScript and TypeScript may export, import and have drivers", "[bulk]") {
  const std::string script = reported("levels.js");
  passes("driver.js",
         "#!/usr/bin/env node\n" + script +
             "console.log(require('fs').readFileSync(0, 'utf8').split(' ')[1].length);");
  passes("exports.js", replaced(script, "const ladderLength", "module.exports.ladderLength"));
  passes(
      "method.js",
      replaced(script, "const ladderLength = function", "class Solution { wordLadderLength") + "}");
  passes("module.mjs", "import assert from 'node:assert';\nexport " + script);
  passes("deep.js", "const depth = (n) => n && depth(n - 1) + 1;\n" +
                        replaced(script, "  const left",
                                 "  if (begin === 'hit') depth(200000);\n  const left"));
  CHECK_THAT(row_for("bad.js", replaced(script, "return 0", "return end.x.y"))["detail"],
             has("TypeError") && has("bad.js:15"));
  CHECK_THAT(
      row_for("bad.ts", replaced(reported("levels.ts"), "return 0", "return end.x.y"))["detail"],
      has("bad.ts:15"));
  CHECK_THAT(row_for("bad.ts", "\nlet = = 1")["detail"], has("bad.ts:2"));
}

TEST_CASE("Go may be a whole program, and gets what the judge has built in") {
  const std::string bare = reported("levels.go");
  passes("whole.go", "package leetcode\nimport (\n\"fmt\"\n\"strings\"\n)\n" +
                         replaced(bare, "return 0", "return min(0, list.New().Len())") +
                         "func main() { fmt.Scan() }\n");
  CHECK_THAT(row_for("bad.go", replaced(bare, "return 0", "return missing"))["detail"],
             has("bad.go:23"));
  CHECK_THAT(row_for("bad.go", replaced(bare, "return 0", "return len(words[9])"))["detail"],
             has("bad.go:23"));
}

TEST_CASE("a tool that is missing is named with its package") {
  const Shell shell;
  shell.copy("solutions/reported", "reported");
  const std::string check = fmt::format("PATH=. {} check ", shell_quoted(LADDER_PROGRAM));
  CHECK_THAT(shell.run(check + "reported/levels.go reported/levels.js").output,
             has("golang-go") && has("nodejs"));
  CHECK_THAT(shell.run("ln -s \"$(command -v node)\" . && " + check + "reported/levels.ts").output,
             has("its package is esbuild"));
}

TEST_CASE("a solver that is right but too slow is told so, and on what shape") {
  const Shell shell;
  shell.copy("solutions/reported/marks_when_popped.py", "mine.py");
  CHECK_THAT(shell.run("ladder check mine.py --max-words 130").output,
             has("It was right on the") && has("too slow on a chain of diamonds") &&
                 has("replay") && !has("  words  "));
}

TEST_CASE("solutions for other judges are timed, where the words suit them") {
  const Shell shell;
  shell.copy("solutions/reported", "reported");
  write_file(shell / "suite.toml",
             "rounds = 1\nseconds = 0.001\nqueries = 7\nsolvers = ['reported/genes.py', "
             "'reported/all_ladders.py', 'reported/levels.ts']\n"
             "series = [{ family = 'chain', count = 30, length = [7, 8], alphabet = 4 }]");
  const Ran ran = shell.run("ladder bench --suite suite.toml --out run --json");
  Words statuses;
  const Json cells = ran.json()["cells"];
  for (const Json& cell : cells) statuses.push_back(cell["status"]);
  CHECK(statuses == Words{"skipped", "ok", "ok", "ok", "ok", "ok"});
  CHECK_THAT(ran.errors, has("all_ladders.py are for finding the ladders themselves"));
}

TEST_CASE("exported cases replay, and replace an earlier export whole") {
  const Shell shell;
  REQUIRE(
      shell
          .run("ladder check --export out --max-words 5 && ladder check --export out --max-words 1")
          .code == 0);
  const Json row =
      shell.run("ladder check packed --cases out/cases.jsonl --json").json()["solvers"][0];
  CHECK(row["status"] == "ok");
  CHECK(std::distance(fs::directory_iterator(shell / "out"), {}) ==
        1 + (2 * row["cases"].get<int>()));
  write_file(shell / "one.jsonl", R"({"begin": "hit", "end": "dot", "words": ["hot", "dot"]})");
  CHECK(shell.run("ladder check --cases one.jsonl --export out && cat out/*.in out/*.ans").output ==
        "hit dot\n2\nhot dot\n3\n");
}

}  // namespace ladder
