// Ladders as answers.

#include "bench/check/checker.hpp"
#include "bench/languages/outline.hpp"
#include "bench/sessions/find.hpp"
#include "bench/system/files.hpp"
#include "bench/tasks/program_text.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

std::string fault(std::string_view form, std::string answer, const std::string& end = "cog") {
  std::ranges::replace(answer, '\'', '"');
  const Case example = make_case(classic_words, {"hit", end, Rules::listed});
  return find_named("form of answer", answer_forms(), form)
      .fault(answer, {*example.words, example.query, {}})
      .value_or("right");
}

void catches_all(const std::string& prefix, std::string_view form) {
  const std::string file = test_file("solutions/faulty/ladders.py");
  Checker checker({.shape = {.max_words = 150}, .rules = RuleSet::listed, .shrink_seconds = 0});
  std::size_t caught = 0;
  for (const Function& function : outline_of(read_file(file), Syntax::python).functions) {
    if (!function.name.starts_with(prefix)) continue;
    const CheckResult result = checker.check(
        find_contestants({file}, {.assignment = {.entry = function.name}}).solvers.at(0));
    INFO(function.name << ": " << result.outcome.detail);
    CHECK(result.form == form);
    CHECK(to_string(result.outcome.status) == (function.name == prefix + "right" ? "ok" : "wrong"));
    caught += result.outcome.ok() ? 0 : 1;
  }
  CHECK(caught >= 10);
}

}  // namespace

TEST_CASE("any shortest ladder is right, and a wrong one is told what is wrong with it") {
  CHECK(fault("ladder", "['hit','hot','dot','dog','cog']") == "right");
  CHECK(fault("ladder", "['hit','hot','lot','log','cog']") == "right");
  for (const char* none : {"[]", "null", "None"}) CHECK(fault("ladder", none, "fog") == "right");
  CHECK_THAT(fault("ladder", "[]"), has("there is one of 5 words"));
  CHECK_THAT(fault("ladder", "['hit','hot','dog','cog']"), has(R"(from "hot" to "dog" in step 2)"));
  CHECK_THAT(fault("ladder", "['hit','hot','cot','cog']"),
             has(R"("cot" in step 2, which is not listed)"));
  CHECK_THAT(fault("ladder", "['hit','hot','dot','lot','log','cog']"),
             has("has 6 words, and a shortest one has 5"));
  CHECK_THAT(fault("ladder", "['hit','hot']"), has(R"(ends at "hot")"));
  CHECK_THAT(fault("ladder", "5"), has("not a list of words"));
}

TEST_CASE("all ladders may come in any order, with none missing and none repeated") {
  const std::string by_dot = "['hit','hot','dot','dog','cog']";
  const std::string by_lot = "['hit','hot','lot','log','cog']";
  CHECK(fault("all-ladders", '[' + by_lot + ',' + by_dot + ']') == "right");
  CHECK(fault("all-ladders", '[' + by_dot + ',' + by_lot + ']') == "right");
  CHECK(fault("all-ladders", "[]", "fog") == "right");
  CHECK(fault("all-ladders", '[' + by_dot + ']') ==
        "the ladder hit → hot → lot → log → cog is missing");
  CHECK_THAT(fault("all-ladders", '[' + by_dot + ',' + by_lot + ',' + by_dot + ']'),
             has("is given twice"));
  CHECK_THAT(fault("all-ladders", by_dot), has("not a list of ladders"));
}

TEST_CASE("a program's output is read by what its form holds, whatever the form's name") {
  using enum AnswerForm::Holds;
  const auto read = [](AnswerForm::Holds holds) {
    const AnswerForm form{.name = "new", .holds = holds};
    const TestSet set{classic_words, {{"hit", "hot"}}};
    return program_answers({.form = &form}, {&set, 1}, "hit hot\n");
  };
  CHECK(read(value) == Words{"hit hot"});
  CHECK(read(ladder) == Words{R"(["hit","hot"])"});
  CHECK(read(ladders) == Words{R"([["hit","hot"]])"});
}

TEST_CASE("the oracle lists and counts the ladders across a cube") {
  const Words cube = generate({"cube", 16, 4}).words;
  const Oracle oracle(cube);
  const std::vector<Words> ladders = oracle.shortest_ladders("aaaa", "bbbb", Rules::listed, 100);
  CHECK(std::set(ladders.begin(), ladders.end()).size() == 24);
  CHECK(oracle.ladders_within("aaaa", 3) == 4 + (4 * 3));
}

TEST_CASE("every faulty solver that returns one ladder is caught") {
  catches_all("one_", "ladder");
}
TEST_CASE("every faulty solver that returns all ladders is caught") {
  catches_all("all_", "all-ladders");
}

TEST_CASE("a returned word with a space or a quote is shown as it was, in any language", "[slow]") {
  using Example = std::pair<std::string, std::string>;
  const auto [name, source] =
      GENERATE(Example("a.py", R"(def findLadders(a, b, words): return [[a, 'x "y', b]])"),
               Example("a.cpp", R"(vector<vector<string>> findLadders(string a, string b,
                              vector<string>& words) { return {{a, "x \"y", b}}; })"),
               Example("A.java", R"(class A { List<List<String>> findLadders(String a, String b,
                               List<String> words) { return List.of(List.of(a, "x \"y", b)); } })"));
  const Shell shell;
  write_file(shell / name, source);
  const Json solver = shell.run("ladder check --json " + name).json()["solvers"][0];
  INFO(solver);
  CHECK(solver["counterexample"]["got"][0][1] == "x \"y");
}

}  // namespace ladder
