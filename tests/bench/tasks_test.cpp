// Tasks: their files, the solutions that they judge, and what is inferred without one.

#include <boost/algorithm/string/replace.hpp>

#include "bench/check/judge_cases.hpp"
#include "bench/sessions/find.hpp"
#include "bench/system/clock.hpp"
#include "bench/system/pinned.hpp"
#include "bench/tasks/program_text.hpp"
#include "bench/tasks/task.hpp"
#include "tests/bench/class_shell.hpp"

namespace ladder {
namespace {

std::string with_change(const std::string& text, const std::string& from, const std::string& to) {
  REQUIRE_THAT(text, has(from));
  return boost::replace_first_copy(text, from, to);
}

Json reported_tasks() {
  return Json::parse(read_file(test_file("solutions/reported/tasks/expected.json")));
}

void reported_tasks_get_their_status(bool with_a_task) {
  const Shell shell;
  shell.copy("solutions/reported/tasks", "tasks");
  const Json expected = reported_tasks();
  std::size_t checked = 0;
  for (const auto& [name, wanted] : expected.items()) {
    const Words options = wanted["options"];
    if (with_a_task != (std::ranges::count(options, "--task") > 0)) continue;
    // A wrong one stops at its fault, and a right one would start a process for each of many cases.
    const int most_words = wanted["statuses"] == Words{"ok"} && with_a_task ? 3 : 30;
    const Json rows =
        shell
            .run(fmt::format("ladder check --json --max-words {} --shrink-seconds 0 tasks/{} {}",
                             most_words, name, fmt::join(options, " ")))
            .json()["solvers"];
    Words statuses;
    for (const Json& row : rows) statuses.push_back(row["status"]);
    std::ranges::sort(statuses);
    INFO(rows);
    CHECK(statuses == wanted["statuses"].get<Words>());
    ++checked;
  }
  CHECK(checked == (with_a_task ? 18U : 9U));
}

/// A right solution of a judge's task, and the one change that makes it wrong.
struct JudgedPair {
  std::string task;
  std::string right;
  std::string from;
  std::string to;
};

std::vector<JudgedPair> judged_pairs() {
  const auto source = [](const std::string& name) {
    return read_file(test_file("solutions/reported/" + name));
  };
  const std::string plain = source("measured/plain.py");
  const std::string all = source("all_ladders.py");
  const auto named = [&](const std::string& name) {
    return with_change(plain, "ladderLength", name);
  };
  return {
      {"leetcode-127", plain, "set(words)", "{*words, last}"},
      {"geeksforgeeks", named("wordLadderLength"), "return 0", "return -1"},
      {"coding-ninjas", with_change(named("wordLadder"), "return 0", "return -1"), "-1", "0"},
      {"interviewbit", with_change(named("solve"), "set(words)", "{*words, last}"), ", last}", "}"},
      {"leetcode-433", source("genes.py"), "ACGT", "ACG"},
      {"leetcode-126", all, "parents[step].append(word)", "parents[step] = [word]"},
      {"geeksforgeeks-2", with_change(all, "findLadders", "findSequences"), "ladder[::-1]",
       "ladder"}};
}

std::string task_refusal(const std::string& text) {
  const TemporaryFolder folder;
  write_file(folder / "task.toml", text);
  return refusal([&] { load_task(folder / "task.toml"); });
}

}  // namespace

TEST_CASE("the reported solutions of courses' tasks get their status", "[bulk][slow]") {
  reported_tasks_get_their_status(true);
}

TEST_CASE("the reported solutions with no task get their status", "[bulk]") {
  reported_tasks_get_their_status(false);
}

TEST_CASE("a judge's task passes a right solution, and fails one with a small change", "[bulk]") {
  for (const auto& [task, right, from, to] : judged_pairs()) {
    const ClassShell shell;
    shell.put("right.py", right);
    shell.put("wrong.py", with_change(right, from, to));
    const Json rows =
        shell
            .run("ladder check --json --max-words 20 --shrink-seconds 0 right.py wrong.py --task " +
                 task)
            .json()["solvers"];
    INFO(rows);
    CHECK(rows.at(0)["status"] == "ok");
    CHECK(rows.at(1)["status"] == "wrong");
    CHECK(rows.at(1)["task"] == task);
  }
}

TEST_CASE("every built-in task has a right and a wrong solution among those tests") {
  std::map<std::string, std::set<std::string>> statuses;
  for (const JudgedPair& pair : judged_pairs()) statuses[pair.task] = {"ok", "wrong"};
  for (const Json& wanted : reported_tasks()) {
    if (!wanted["options"].empty())
      statuses[wanted["options"][1]].insert(wanted["statuses"][0].get<std::string>());
  }
  for (const Task& task : built_in_tasks()) {
    INFO(task.name);
    CHECK(statuses[task.name] == std::set<std::string>{"ok", "wrong"});
  }
}

TEST_CASE("the manual's own task passes its program, and shrinks a wrong one's fault", "[slow]") {
  const std::string page = read_file(test_file("../docs/tasks.md"));
  const std::size_t start = page.find("cat > course.toml");
  const Shell shell;
  const Ran ran = shell.run(page.substr(start, page.find("```", start) - start));
  INFO(ran.output << ran.errors);
  CHECK(ran.code == 0);
  CHECK_THAT(ran.output, has("ladder.py  ok"));

  write_file(shell / "ladder.py", with_change(read_file(shell / "ladder.py"), "== 1", "<= 2"));
  const Json row =
      shell.run("ladder check ladder.py --task course.toml --json").json()["solvers"][0];
  CHECK(row["status"] == "wrong");
  CHECK(row["counterexample"]["words"].size() == 2);
  CHECK(shell.run(row["replay"]).code == 1);
}

TEST_CASE("a whole program may be in any language, or an executable", "[bulk]") {
  const ClassShell shell;
  shell.copy("solutions/programs", "programs");
  shell.copy("solutions/programs/stdin.js", "programs/stdin.ts");
  shell.put("cases.jsonl", R"({"begin": "hit", "end": "dog", "words": ["hot", "dot", "dog"]})"
                           "\n"
                           R"({"begin": "hit", "end": "dog", "words": ["hot", "dog"]})");
  const Ran ran = shell.run(
      "cc programs/stdin.c -o built && ladder check --json --task stdin --cases cases.jsonl "
      "./built programs/*.[cgjt]*");
  INFO(ran.output << ran.errors);
  CHECK(ran.code == 0);
  CHECK(ran.json()["solvers"].size() == 6);
}

TEST_CASE("a program is timed from its start, and is not ranked against a function", "[bulk]") {
  const Shell shell;
  shell.copy("solutions/reported/tasks/uva429_right.cpp", "429.cpp");
  REQUIRE(shell.run("ladder generate chain --count 100 --length 4 > words.txt").code == 0);
  const Ran ran = shell.run(
      "ladder bench --words words.txt --rounds 4 --task uva-429 --solver 429.cpp --solver packed "
      "--out run --json");
  INFO(ran.output << ran.errors);
  const Json cells = ran.json()["cells"];
  for (const Json& cell : cells) {
    CHECK(cell["status"] == "ok");
    CHECK(cell["from_start"] == (cell["solver"] == "429.cpp"));
  }
  CHECK_THAT(shell.run("ladder report run").output, has("starting and reading"));
}

TEST_CASE("the sample of a task opens whole") {
  const Task task = load_task(test_file("samples/v1/task.toml"));
  CHECK(task.rules == RuleSet::ends_listed);
  CHECK((task.length.least == 2 && task.length.most == 6 && task.words.most == 300));
  CHECK((task.checked_words == 100 && task.mixed_lengths));
  const std::vector<TestSet> sets{
      {{"ab", "ac", "dd"}, {{"ab", "ac", Rules::listed, 2}, {"ab", "dd"}}}};
  CHECK(program_input(task, sets) == "1\n3 2\nAB AC DD\nAB AC\nAB DD\n");
  const Words answers =
      present(program_answers(task, sets, "AB to AC:  AB,AC\r\n\r\nAB to DD: impossible"));
  for (std::size_t at = 0; at < answers.size(); ++at) {
    CHECK_FALSE(task.fault(answers[at], sets[0].words, sets[0].queries[at]));
    CHECK(task.fault(answers[1 - at], sets[0].words, sets[0].queries[at]));
  }
  CHECK_FALSE(program_answers(task, sets, "AB to AC: AB,AC\n"));
}

TEST_CASE("a mistake in a task is named by its line") {
  const std::map<std::string, std::string> mistakes{
      {"rules = 'listed'\nanswr = 'steps'", "answr"},
      {"version = 1\nrules = 'lifted'", "lifted"},
      {"\ninput = '{begin} {end} {wrods}'", "wrods"},
      {"\ninput = '{begin} {words}'", "{begin} and {end}, or {pairs}"},
      {"\nfunction = 'f'\ninput = '{pairs} {words}'", "is for a function"},
      {"\nlength = [5, 3]", "[least, most]"},
      {"\nfile = '../words'", "plain name"},
      {"\narguments = ['begin', 'end']", "needs a file"},
      {"\nnone = 'nothing'", "must be a number"},
      {"\ninput = '{begin} {end} {words'", "not closed"},
      {"\ninput = '{begin {end} {words}'", "not closed"},
      {"\ninput = '{begin} {end}\\n{words}'", "double quotes"},
      {"input = '{pairs} {words}'\noutput = '{answer}\\t'", "double quotes"},
      {"\nanswer = ladder", ""}};
  for (const auto& [text, message] : mistakes)
    CHECK_THAT(task_refusal(text), has(message) && has("task.toml:2"));
}

TEST_CASE("a task from a later release is refused as that") {
  CHECK_THAT(task_refusal("version = 2\nnovelty = 1"), has("task format"));
}

TEST_CASE("a printed task can be given back as a file") {
  const ClassShell shell;
  shell.put("right.py", shell.right);
  CHECK(shell
            .run("ladder list --task leetcode-127 > mine.toml && ladder check right.py --task "
                 "mine.toml --max-words 4")
            .code == 0);
  CHECK_THAT(shell.run("ladder check right.py --task leetcode-217").errors, has("leetcode-127"));
}

TEST_CASE("a function of no known name that counts steps is not called right or wrong") {
  const ClassShell shell;
  shell.put("steps.py", with_change(with_change(shell.right, "ladderLength", "distance"),
                                    "return size", "return size - 1"));
  const Json row = shell.rows("steps.py").at("steps.py");
  CHECK(row["status"] == "unjudged");
  CHECK_THAT(row["detail"], has("--task"));
}

TEST_CASE("a Python parameter's name does not choose its container") {
  const ClassShell shell;
  const std::string body = "    assert type(dictionary) is {}\n    words = dictionary\n" +
                           shell.right.substr(shell.right.find('\n') + 1);
  shell.put("named.py",
            "def ladderLength(first, last, dictionary):\n    'A set or dictionary.'\n" +
                fmt::format(fmt::runtime(with_change(body, "{first}", "{{first}}")), "list"));
  shell.put("typed.py",
            "def ladderLength(first, last, dictionary: Set[str]):\n" +
                fmt::format(fmt::runtime(with_change(body, "{first}", "{{first}}")), "set"));
  CHECK(shell.statuses("named.py typed.py") == "named.py ok, typed.py ok");
}

TEST_CASE("a file that cannot run here is refused in its own terms", "[bulk]") {
  const std::vector<std::array<std::string, 3>> files{
      {"header.cpp",
       "#include <absent/header.h>\nint ladderLength(string a, string b, vector<string> c) { "
       "return 0; }",
       "absent/header.h"},
      {"package.py", "import absent_package\ndef ladderLength(a, b, c): return 0",
       "absent_package"},
      {"old.py", "def ladderLength(a, b, c):\n    print 'hello'\n", "Python 2"},
      {"package.js", "const x = require('absent-package');\nvar ladderLength = (a, b, c) => x;",
       "absent-package"},
      {"package.go",
       "import \"example.invalid/absent\"\nfunc ladderLength(a, b string, c []string) int { "
       "return absent.X }",
       "example.invalid/absent"},
      {"Package.java",
       "import absent.Thing;\nclass Solution { int ladderLength(String a, String b, List<String> "
       "c) { return 0; } }",
       "absent"}};
  for (const auto& [name, source, cause] : files) {
    const ClassShell shell;
    shell.put(name, source);
    const Json row = shell.rows(name).at(name);
    CHECK(row["status"] == "build");
    CHECK_THAT(row["detail"], has(cause) && has(name));
    for (const char* ours : {"protocol", "dapter", "misfit", "prelude", "solver.", "/tmp/", "\\x"})
      CHECK_THAT(row["detail"], !has(ours));
  }
}

TEST_CASE("a function that was only guessed, and finds no ladder, is unjudged until it is named") {
  const ClassShell shell;
  shell.copy("solutions/reported/projects/takes_a_graph.py", "graph.py");
  shell.put("none.py", "def steps(first, last, words): return 0\n");
  shell.put("program.py", "print(len(input()))\n");
  shell.put("any.toml", "rules = 'listed'");
  CHECK(shell.statuses("graph.py none.py program.py") ==
        "graph.py unjudged, none.py unjudged, program.py unjudged");
  CHECK_THAT(shell.rows("none.py --task any.toml").at("none.py")["detail"], has("--entry steps"));
  CHECK(shell.statuses("none.py --entry steps") == "none.py wrong");
}

TEST_CASE(
    "code that needs a set is told that it got one, and gets none where its task gives a list",
    "[bulk]") {
  const ClassShell shell;
  shell.put("a.py", with_change(shell.right, "set(words)", "words.union()"));
  shell.put("a.js", "function ladderLength(a, b, words) { return words.has(b) ? 2 : 0; }");
  shell.put(
      "a.cpp",
      "int ladderLength(string a, string b, set<string>& words) { return 2 * words.count(b); }");
  shell.put("A.java",
            "class A { int ladderLength(String a, String b, Set<String> words) { return "
            "words.contains(b) ? 2 : 0; } }");
  shell.put("one.jsonl", R"({"begin": "a", "end": "b", "words": ["b"]})");
  const std::string all = "a.py a.js a.cpp A.java --cases one.jsonl";
  for (const auto& [name, row] : shell.rows(all)) {
    INFO(row);
    CHECK(row["status"] == "ok");
    CHECK_THAT(row["notes"].dump(), has("takes the words as a set"));
  }
  CHECK(shell.statuses(all + " --task leetcode-127") ==
        "A.java build, a.cpp build, a.js crash, a.py crash");
}

TEST_CASE("a size that is given counts, even where it is the usual one") {
  const Task task = load_task("cmc-cs46");
  CHECK(judge_shape(task, {}).max_words == 500);
  CHECK(judge_shape(task, {.max_words = 5000}).max_words == 5000);
  CHECK(judge_shape(load_task("uva-10150"), {.max_length = 10}).max_length == 10);
  CHECK(judge_shape(load_task("geeksforgeeks"), {}).max_words == 100);
}

TEST_CASE("EE 422C gives its ends in capitals, and takes an empty list for no ladder") {
  const ClassShell shell;
  shell.put("a.py",
            "def getWordLadderBFS(start, end):\n    assert (start, end) == ('AAAAA', 'BBBBB')\n    "
            "return []\n");
  shell.put("one.jsonl", R"({"begin": "aaaaa", "end": "bbbbb", "words": ["aaaaa", "bbbbb"]})");
  CHECK(shell.statuses("a.py --task ut-ee422c --cases one.jsonl") == "a.py ok");
}

TEST_CASE("a whole program's waits for a core are told apart from its own time") {
  const ClassShell shell;
  shell.put("a.py", "import time\nwhile time.process_time() < 0.2: pass\nprint(2)\n");
  const auto solver = find_contestants({shell / "a.py"},
                                       {.assignment = {std::make_shared<Task>(load_task("stdin"))}})
                          .solvers.at(0);
  const Conditions conditions{Purpose::time, {100, 2048 * mebibyte}};
  solver->build(conditions);
  const Pinned pinned(1);
  const Process rival({{"sh", "-c", "while :; do :; done"}}, 100 * mebibyte);
  const auto session = solver->start(conditions);
  session->load({"b"});
  const Stopwatch stopwatch;
  const Timing timing = session->ask(Queries{{"a", "b"}}, 100, false).timing;
  CHECK(timing.lost_ns > 0);
  CHECK(timing.query_ns + timing.lost_ns <= stopwatch.nanoseconds());
}

TEST_CASE("a task may number its cases, give a length before a ladder, and word no ladder itself") {
  const TemporaryFolder folder;
  const std::vector<TestSet> sets{
      {{"ab", "ac", "cc", "dd"}, {{"ab", "cc", Rules::listed, 3}, {"ab", "dd"}}}};
  const auto passes = [&](const Task& task, const std::string& output) {
    const auto answers = program_answers(task, sets, output);
    return answers && !task.fault(answers->at(0), sets[0].words, sets[0].queries[0]) &&
           !task.fault(answers->at(1), sets[0].words, sets[0].queries[1]);
  };
  const std::map<std::string, std::string> outputs{
      {R"(output = "Case {number}: {answer}")", "Case 1: 3\nCase 2: 0\n"},
      {R"(answer = "ladder"
          output = "{length}\n{answer}"
          none_output = "#{number}: no way to {end}")",
       "3\nab ac cc\n#2: no way to dd\n"},
      {R"(answer = "all-ladders"
          output = "{steps} steps:\n{answer}")",
       "2 steps:\nab ac cc\n\n0 steps:\n"}};
  for (const auto& [keys, output] : outputs) {
    INFO(keys);
    write_file(folder / "task.toml", "input = '{pairs} {words}'\n" + keys);
    const Task task = load_task(folder / "task.toml");
    CHECK(program_output(task, sets) == output);
    CHECK(passes(task, output));
    CHECK_FALSE(passes(task, with_change(output, "2", "7")));
  }
}

}  // namespace ladder
