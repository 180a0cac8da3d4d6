// The set of tests for another judge.

#include <boost/algorithm/string/replace.hpp>

#include "bench/check/judge_cases.hpp"
#include "bench/kit/slips.hpp"
#include "bench/kit/test_set.hpp"
#include "bench/kit/time_limit.hpp"
#include "bench/languages/outline.hpp"
#include "tests/bench/class_shell.hpp"

namespace ladder {
namespace {

/// The names of our faulty solvers that pass every test.
Words uncaught_by(const JudgeTests& tests) {
  Words names;
  for (const Slipped& slipped : slipped_solvers()) {
    const auto is_failed = [&](const JudgeTest& test) {
      return std::ranges::any_of(test.cases, [&](const Case& example) {
        return example.words->size() <= slipped.most_words &&
               slipped.length(example.query.begin, example.query.end, *example.words) !=
                   example.query.length;
      });
    };
    if (slipped.rules == Rules::listed && std::ranges::none_of(tests, is_failed))
      names.emplace_back(slipped.name);
  }
  return names;
}

}  // namespace

TEST_CASE("the default set catches each of our faulty solvers in a few dozen tests", "[bulk]") {
  const JudgeTests tests = choose_tests(load_task("leetcode-127"), {});
  CHECK_THAT(uncaught_by(tests), Catch::Equals(Words{}));
  CHECK(tests.size() <= 36);
  CHECK(std::ranges::count_if(tests, [](const JudgeTest& test) {
          return test.words() == 5000 && test.cases[0].query.begin.size() == 10;
        }) >= 3);
}

TEST_CASE("every built-in task gets a set that keeps to it, with a sample and a largest test",
          "[bulk]") {
  for (const Task& task : built_in_tasks()) {
    INFO(task.name);
    const JudgeTests tests = choose_tests(task, {.max_words = 60});
    CHECK(tests.front().kind == JudgeTest::Kind::sample);
    CHECK(std::ranges::count(tests, JudgeTest::Kind::largest, &JudgeTest::kind) > 0);
    for (const JudgeTest& test : tests) {
      for (const Case& example : test.cases) CHECK(applies_to(task, example));
    }
  }
}

TEST_CASE("a limit is suggested between the quick solutions and the slow ones") {
  const auto solution = [](const char* name, double seconds, Status status = Status::ok) {
    return TriedSolution{name, {{Status::ok, 0.001}, {status, seconds}}};
  };
  const std::vector solutions{solution("c++", 0.002), solution("python", 0.14),
                              solution("scan", 1.5), solution("hopeless", 2, Status::timeout),
                              solution("wrong", 0.5, Status::wrong)};
  const SuggestedLimit limit = present(suggest_limit(solutions));
  CHECK(limit.seconds == Approx(0.3));
  CHECK(limit.too_slow == Words{"scan", "hopeless"});
  CHECK_FALSE(suggest_limit(std::span(solutions).last(2)));
}

TEST_CASE("tests catches each given program, and its script agrees without Ladder", "[bulk]") {
  const ClassShell shell;
  const std::string right = read_file(test_file("solutions/reported/judged/homework.py"));
  shell.copy("solutions/reported/judged/homework.toml", "task.toml");
  shell.put("right.py", right);
  shell.put("erases.py", boost::replace_first_copy(right, "todo.append(step)",
                                                   "todo.append(step), words.discard(step)"));
  // Only the whole check finds this one.
  shell.put("rare.py",
            boost::replace_first_copy(right, "step in words", "step in words and len(words) != 4"));
  shell.put("broken.py", "print(input()");
  const Ran ran = shell.run("ladder tests *.py --task task.toml --max-words 40 --out kit --json");
  INFO(ran.errors);
  REQUIRE(ran.code == 0);
  const Json made = ran.json();
  CHECK(made["survivors"] == Json{"right.py"});
  CHECK_THAT(made["solvers"][0]["remark"], has("could not be run"));
  for (const std::string name : {"right.py", "erases.py", "rare.py"}) {
    std::string expected;
    for (const Json& test : made["tests"]) {
      const bool is_caught = std::count(test["catches"].begin(), test["catches"].end(), name) > 0;
      expected +=
          fmt::format("{}: {}\n", test["name"].get<std::string>(), is_caught ? "wrong" : "right");
    }
    CHECK(shell.run("sh kit/run.sh python3 " + name).output == expected);
  }
}

TEST_CASE("a new set replaces an earlier one, and never a file of the user's") {
  const ClassShell shell;
  const std::string tests = "ladder tests --task programmers-43163 --out kit --max-words ";
  REQUIRE(shell.run(tests + "20").code == 0);
  shell.put("kit/data/secret/mine.in", "mine");
  const Json made = shell.run(tests + "3 --json").json();
  CHECK(std::distance(fs::directory_iterator(shell / "kit/data/secret"), {}) ==
        1 + (2 * (std::ssize(made["tests"]) - 1)));
  shell.put("kit/README.txt", "edited");
  CHECK_THAT(shell.run(tests + "20").errors, has("README.txt is not as an earlier set left it"));
  CHECK(read_file(shell / "kit/README.txt") == "edited");
}

TEST_CASE("the default sets for ladders catch each of our faulty solvers that return them",
          "[bulk][slow]") {
  using Form = std::pair<std::string, std::string>;
  const auto [prefix, form] = GENERATE(Form("one_", "ladder"), Form("all_", "all-ladders"));
  const ClassShell shell;
  shell.copy("solutions/faulty/ladders.py", "ladders.py");
  shell.put("task.toml",
            fmt::format("answer = '{}'\nrules = 'listed'\nlength = [1, 5]\nwords = 500", form));
  REQUIRE(shell.run("ladder tests --task task.toml --out kit").code == 0);
  std::size_t tried = 0;
  for (const Function& function :
       outline_of(read_file(shell / "ladders.py"), Syntax::python).functions) {
    if (!function.name.starts_with(prefix)) continue;
    const std::string check =
        "ladder check ladders.py --task task.toml --cases kit/cases.jsonl --json --entry ";
    INFO(function.name);
    CHECK(shell.run(check + function.name).json()["solvers"][0]["status"] ==
          (function.name == prefix + "right" ? "ok" : "wrong"));
    ++tried;
  }
  CHECK(tried == 11);
}

}  // namespace ladder
