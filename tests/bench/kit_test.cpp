// The set of tests for another judge.

#include <boost/algorithm/string/replace.hpp>

#include "bench/check/judge_cases.hpp"
#include "bench/kit/slips.hpp"
#include "bench/kit/test_set.hpp"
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
  CHECK(uncaught_by(tests) == Words{});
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

}  // namespace ladder
