#include <csignal>
#include <thread>

#include <boost/algorithm/string/replace.hpp>

#include "bench/check/checker.hpp"
#include "bench/sessions/find.hpp"
#include "bench/system/files.hpp"
#include "bench/system/process.hpp"
#include "bench/system/temporary_folder.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

CheckResult check_file(const fs::path& file, CheckPlan plan = {.shape = {.max_words = 300}}) {
  return Checker(std::move(plan)).check(find_contestants({file}).solvers.at(0));
}

CheckResult check_source(const std::string& name, const std::string& source,
                         CheckPlan plan = {.shape = {.max_words = 50}}) {
  const TemporaryFolder folder;
  write_file(folder / name, source);
  if (source.starts_with("#!")) fs::permissions(folder / name, fs::perms::owner_all);
  return check_file(folder / name, std::move(plan));
}

void right_solutions_pass(const std::string& extension, std::size_t expected) {
  Checker checker(
      {.shape = {.max_words = 600}, .time_limit = 200, .memory_bytes = 2048 * mebibyte});
  std::size_t checked = 0;
  for (const auto& solver :
       find_contestants({test_file("solutions/right"), test_file("solutions/prepared")}).solvers) {
    const fs::path file = solver->particulars.files.front();
    if (file.extension() != extension) continue;
    const CheckResult result = checker.check(solver);
    INFO(file << ": " << result.outcome.detail);
    CHECK(result.outcome.ok());
    CHECK_THAT(solver->conduct().denials, !has("not allowed"));
    CHECK(result.rules ==
          (fold(file.filename().string()).starts_with("old") ? RuleSet::free : RuleSet::listed));
    ++checked;
  }
  CHECK(checked == expected);
}

}  // namespace

TEST_CASE("right Python solutions pass", "[bulk]") { right_solutions_pass(".py", 5); }
TEST_CASE("right C++ solutions pass", "[bulk][slow]") { right_solutions_pass(".cpp", 4); }
TEST_CASE("right Java solutions pass", "[bulk]") { right_solutions_pass(".java", 4); }
TEST_CASE("right JavaScript solutions pass") { right_solutions_pass(".js", 1); }
TEST_CASE("right Go solutions pass") { right_solutions_pass(".go", 1); }

TEST_CASE("a file saved on Windows under an awkward name works", "[bulk]") {
  for (const std::string name : {"level_by_level.py", "level_by_level.cpp", "LevelByLevel.java"}) {
    const std::string source =
        boost::replace_all_copy(read_file(test_file("solutions/right/" + name)), "\n", "\r\n");
    const CheckResult result = check_source("127. \"my\" $(é) " + name, "\xef\xbb\xbf" + source);
    INFO(name << ": " << result.outcome.detail);
    CHECK(result.outcome.ok());
  }
}

TEST_CASE("a solver under the older rules is warned, and wrong if listed rules are asked for") {
  const fs::path file = test_file("solutions/right/old_rules_set.py");
  CHECK_THAT(check_file(file).notes.back(), has("judge would reject"));
  CHECK(check_file(file, {.shape = {.max_words = 50}, .rules = RuleSet::listed}).outcome.status ==
        Status::wrong);
}

TEST_CASE("a compile error has the user's own file and line") {
  const auto message = [](const std::string& name, const std::string& source) {
    const CheckResult result = check_source(name, source);
    CHECK(result.outcome.status == Status::build);
    return result.outcome.detail;
  };
  CHECK_THAT(message("bad.cpp", "\n\nint x = missing;\n"), has("bad.cpp:3"));
  CHECK_THAT(message("Bad.java", "class A {\n\n int x = missing; }\n"), has("Bad.java:3"));
  CHECK_THAT(message("bad.py", "\n\ndef (:\n"), has("bad.py\", line 3"));
  CHECK_THAT(message("none.py", "x = 1\n"), has("found no ladderLength"));
}

TEST_CASE("a solver that keeps state is wrong, with the sequence that shows it") {
  const CheckResult result = check_file(test_file("solutions/faulty/remembers_visits.py"));
  CHECK(result.outcome.status == Status::wrong);
  CHECK_THAT(result.notes.at(0), has("keeps state"));
  CHECK(present(result.counterexample).cases.size() == 2);
}

TEST_CASE("a solver that passes its words through a file is not wrong for sharing its folder") {
  const TemporaryFolder folder;
  // It writes only once the probes are over, and a second process would spoil its file.
  write_file(folder / "scratch.py", read_file(test_file("solutions/right/level_by_level.py")) + R"(
plain = Solution.ladderLength
def through_a_file(self, begin, end, words):
    if len(words) > 8:
        with open("scratch.txt", "w") as file:
            file.write(" ".join(words))
        plain(self, begin, end, words)
        with open("scratch.txt") as file:
            words = file.read().split()
    return plain(self, begin, end, words)
Solution.ladderLength = through_a_file
)");
  CHECK(check_file(folder / "scratch.py").outcome.status == Status::ok);
}

TEST_CASE("a prepared solver that one query spoils for the next is wrong") {
  const CheckResult result = check_file(test_file("solutions/faulty/uses_up_its_words.py"));
  CHECK(result.outcome.status == Status::wrong);
  const Cases cases = present(result.counterexample).cases;
  REQUIRE(cases.size() == 2);
  CHECK(*cases[0].words == *cases[1].words);
}

TEST_CASE("hangs and crashes and gluttons get their status and a small case") {
  const auto failure = [](const std::string& body, Status status) {
    const CheckResult result =
        check_source("faulty.py", "def ladderLength(begin, end, words):\n    " + body + "\n",
                     {.shape = {.max_words = 50},
                      .time_limit = status == Status::timeout ? 0.25 : 200.0,
                      .memory_bytes = 200 * mebibyte,
                      .shrink_seconds = 1});
    CHECK(to_string(result.outcome.status) == to_string(status));
    CHECK(present(result.counterexample).cases.at(0).words->size() == 1);
    return result.outcome.detail;
  };
  CHECK_THAT(failure("while True: sys.stderr.write('noise' * 99)", Status::timeout),
             has("no answer within"));
  CHECK_THAT(failure("return words[9]", Status::crash), has("IndexError") && has("line 2"));
  CHECK_THAT(failure("sys.exit(0)", Status::crash), has("SystemExit"));
  CHECK_THAT(failure("return [b'x' * 10**7 for _ in range(300)]", Status::memory), has("200 MiB"));
  CHECK_THAT(failure("return None", Status::wrong), has("None"));
}

TEST_CASE("the protocol's sample solver passes, and another version is refused by name") {
  CHECK(check_file(test_file("samples/v2/solver.awk"), {.shape = {.max_words = 50}}).outcome.ok());
  for (const std::string greeting : {"ladder-protocol 1", "ladder-protocol 3"}) {
    const CheckResult other = check_source("other", "#!/bin/sh\necho " + greeting + "\ncat\n");
    CHECK(other.outcome.status == Status::build);
    CHECK_THAT(other.outcome.detail, has(greeting) && has("only \"ladder-protocol 2\""));
  }
}

TEST_CASE("a solver's children do not outlive it") {
  std::string child;
  {
    Process shell({{"sh", "-c", "sleep 600 & echo $!; wait"}}, 100 * mebibyte);
    child = present(shell.exchange({}, 60));
  }
  const auto is_running = [&] {
    std::string state;
    refusal([&] { state = read_file("/proc/" + child + "/stat"); });
    return state.find("(sleep) S") != std::string::npos;
  };
  for (int tries = 0; is_running() && tries < 1000; ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  CHECK_FALSE(is_running());
}

}  // namespace ladder
