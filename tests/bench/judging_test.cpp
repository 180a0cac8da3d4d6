// Limits, and faults that a reader can paste and replay.

#include <boost/algorithm/string/replace.hpp>

#include "tests/bench/class_shell.hpp"

namespace ladder {
namespace {

class JudgingShell : public ClassShell {
 public:
  const std::string homework = read_file(test_file("solutions/reported/judged/homework.py"));
  const std::string task = read_file(test_file("solutions/reported/judged/homework.toml"));

  JudgingShell() {
    put("task.toml", task);
    put("one.jsonl", R"({"begin": "aa", "end": "ab", "words": ["aa", "ab"]})");
  }

  [[nodiscard]] Json row_of(const std::string& arguments) const {
    const Ran ran = run("ladder check --json " + arguments);
    INFO(ran.errors);
    REQUIRE(ran.code != 2);
    return ran.json()["solvers"][0];
  }
};

std::string altered(const std::string& text, const std::string& from, const std::string& to) {
  REQUIRE_THAT(text, has(from));
  return boost::replace_first_copy(text, from, to);
}

}  // namespace

TEST_CASE("a time limit is the same for a case of any size, and a task may state it") {
  const JudgingShell shell;
  shell.put("sleeps.py",
            "import time\ndef ladderLength(a, b, words):\n    time.sleep(1)\n    return 2\n");
  shell.put("hasty.toml", "time_limit = 0.3");
  const std::string usual = "sleeps.py --rules listed --cases one.jsonl ";
  // An eighth of this limit would be too little.
  CHECK(shell.row_of(usual + "--time-limit 7")["status"] == "ok");
  CHECK(shell.row_of(usual + "--entry ladderLength --task hasty.toml")["detail"] ==
        "no answer within 0.3 s");
}

TEST_CASE("the scan that the tutorials say times out does so, on the largest lists", "[bulk]") {
  const JudgingShell shell;
  shell.copy("solutions/reported/judged/scans.py", "scans.py");
  // It makes over twelve million comparisons there, and no machine does those in this time.
  const Json row = shell.row_of("scans.py --time-limit 0.5 --shrink-seconds 0");
  CHECK(row["status"] == "timeout");
  CHECK(row["counterexample"]["words"].size() > 500);
}

TEST_CASE("check gives the slowest case's time, size and shape") {
  const JudgingShell shell;
  shell.put("mine.py", altered(shell.right, "    left",
                               "    if len(words) == 70: __import__('time').sleep(0.6)\n    left"));
  const Json slowest = shell.row_of("mine.py --max-words 100 --time-limit 100")["slowest"];
  CHECK(slowest["words"] == 70);
  CHECK(slowest["seconds"] >= 0.6);
  CHECK(slowest["kind"] == "one long ladder with no branches");
  CHECK_THAT(shell.run("ladder check mine.py --cases one.jsonl").output,
             has("slowest case") && has("2 words of 2 letters"));
}

TEST_CASE("a search that queues every partial ladder fails, unless its task promises few",
          "[bulk]") {
  const JudgingShell shell;
  shell.copy("solutions/reported/judged/queues_whole_ladders.py", "mine.py");
  const std::string options =
      " --entry findLadders --shrink-seconds 0 --time-limit 0.5 --max-words 130";
  const Json row = shell.row_of("mine.py --task leetcode-126" + options);
  CHECK((row["status"] == "timeout" || row["status"] == "memory"));
  CHECK(shell.run(row["replay"]).code == 1);
  CHECK(shell.row_of(
            "mine.py --task geeksforgeeks-2 --entry findLadders --time-limit 100")["status"] ==
        "ok");
}

TEST_CASE("an export is in its task's format and limits, and has no answer that is wrong") {
  const JudgingShell shell;
  shell.put("cases.jsonl", R"({"begin": "aa", "end": "bb", "words": ["aa", "bb"]})"
                           "\n"
                           R"({"begin": "a", "end": "b", "words": ["a", "b"]})");
  const auto exported = [&](const std::string& task) {
    return shell.run("ladder check --cases cases.jsonl --export out --task " + task +
                     " && cat out/0*");
  };
  CHECK(exported("coding-ninjas").output == "-1\naa bb\n2\naa bb\n2\na b\n2\na b\n");
  const Ran ran = exported("task.toml");
  CHECK(ran.output == "aa to bb: impossible\n2 1\naa\nbb\naa bb\n");
  CHECK_THAT(ran.errors, has("Left out 1 case"));
  shell.put("cases.jsonl", R"({"begin": "aa", "end": "bb", "words": ["aa", "bb"], "length": 2})");
  CHECK_THAT(exported("task.toml").errors, has("mend or remove its length"));
}

TEST_CASE("every saved fault of a whole program replays, even one that needs a second pair",
          "[bulk]") {
  const JudgingShell shell;
  using Change = std::pair<std::string, std::string>;
  const auto [from, to] = GENERATE(
      Change("xyz", "xy"), Change("todo.append(step)", "todo.append(step), words.discard(step)"),
      Change("{begin} to", "{begin} TO"), Change("steps.get(end, 'impossible')", "steps[end]"));
  shell.put("mine.py", altered(shell.homework, from, to));
  const Json row = shell.row_of("mine.py --task task.toml --max-words 30 --shrink-seconds 1");
  INFO(row);
  REQUIRE(row["status"] != "ok");
  CHECK_THAT(shell.run(row["replay"]).output, has("mine.py: " + row["status"].get<std::string>()));
  // The input that is shown makes it fail without Ladder, and the right program print what is
  // shown.
  const Json& example = row["counterexample"];
  shell.put("input", example["input"]);
  shell.put("right.py", shell.homework);
  const std::string right_output = example["output"];
  CHECK(shell.run("python3 right.py < input").output == right_output);
  CHECK(shell.run("python3 mine.py < input").output != right_output);
}

TEST_CASE("a whole program's fault is shown as the input and the output, ready to paste") {
  const JudgingShell shell;
  shell.put("mine.py", "print('one step')");
  CHECK_THAT(shell.run("ladder check mine.py --task task.toml --cases one.jsonl").output,
             has(R"(it printed "one step", which is not in the form of "aa to ab: 1")") &&
                 has("Its input:\n2 1\naa\nab\naa ab\n") &&
                 has("The right output:\naa to ab: 1\n"));
}

TEST_CASE("a fault that does not happen again gets no command to replay it") {
  const JudgingShell shell;
  shell.put("once.py",
            "import os\nis_first = not os.path.exists('mark')\nopen('mark', 'w')\nprint('aa to "
            "ab:', 7 if is_first else 1)");
  const Json row = shell.row_of("once.py --task task.toml --cases one.jsonl");
  CHECK((row["status"] == "wrong" && row["replay"].is_null() && row["saved"].is_string()));
  CHECK_THAT(row["notes"].dump(), has("did not fail when it was run again"));
}

TEST_CASE("generate writes a family's own ends as a case") {
  const JudgingShell shell;
  const auto length_of = [&](const std::string& family) {
    return shell.run("ladder generate --case --count 40 --length 5 " + family).json()["length"];
  };
  CHECK(length_of("chain") == 40);
  CHECK(length_of("islands") == 0);
  CHECK(shell
            .run("ladder generate barbell --count 99 --length 5 --case > c && ladder check packed "
                 "--cases c")
            .code == 0);
  CHECK_THAT(shell.run("ladder generate random --count 2 --length 9 --case").errors,
             has("make no case"));
}

TEST_CASE("a memory error on a large list replays, though the plain build survives it") {
  const Shell shell;
  shell.copy("solutions/programs/stdin.c", "mine.c");  // It has room for 200 words.
  const Json row = shell
                       .run(
                           "ladder generate chain --count 201 --length 4 --case > large.jsonl && "
                           "ladder check mine.c --task stdin --cases large.jsonl --json")
                       .json()["solvers"][0];
  CHECK(row["status"] == "crash");
  REQUIRE(row["replay"].is_string());
  CHECK_THAT(shell.run(row["replay"]).output, has("global-buffer-overflow"));
}

}  // namespace ladder
