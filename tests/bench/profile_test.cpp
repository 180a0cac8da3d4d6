// The line to blame, and growth in space.

#include "bench/growth/blame.hpp"
#include "bench/growth/space.hpp"
#include "bench/languages/stacks.hpp"
#include "bench/report/curve_text.hpp"
#include "bench/report/growth_text.hpp"
#include "tests/bench/class_shell.hpp"

namespace ladder {
namespace {

LineSamples samples_of(std::initializer_list<std::size_t> by_line) {
  LineSamples samples{.sources = {{"a.py", "first\n  second\nthird\n"}}};
  for (std::size_t line = 0; const std::size_t count : by_line)
    samples.counts[{"a.py", ++line}] = count;
  return samples;
}

/// The only line that has this text.
std::size_t line_with(const fs::path& file, const std::string& text) {
  const std::string source = read_file(file);
  REQUIRE_THAT(source, has(text));
  return 1 +
         static_cast<std::size_t>(std::ranges::count(source.substr(0, source.find(text)), '\n'));
}

}  // namespace

TEST_CASE("a line's growth comes from its shares and the whole's times") {
  // At 100 words the lines take 60, 40 and 0.2; at 1,600 they take 960, 10,240 and 3.
  const Span times{{100, 100}, {1600, 11'200}};
  const Blame blame = share_out(samples_of({96, 1024, 1}), samples_of({600, 400, 2}), times);
  REQUIRE(blame.lines.size() == 3);
  CHECK((blame.lines[0].line == 2 && blame.lines[0].text == "second"));
  CHECK(present(blame.lines[0].growth.exponent).value == Approx(2).margin(0.01));
  CHECK(blame.lines[1].growth.order == Order::linear);
  CHECK_FALSE(blame.lines[2].growth.exponent);
  CHECK(blame_sentence(blame, {}) == "Line 2 takes 91% of the time, and grows as N².");
}

TEST_CASE("a share that rests on a few samples gets no class") {
  // The slope is 2, as it may be by chance for a linear line.
  const Blame blame =
      share_out(samples_of({960, 24}), samples_of({960, 6}), Span{{100, 1}, {400, 4}});
  CHECK(present(blame.lines[1].growth.exponent).value == Approx(2).margin(0.05));
  CHECK(blame.lines[1].growth.order == Order::unknown);
  CHECK(
      blame_sentence(share_out(samples_of({30, 10}), {}, {}), {}) ==
      "Cannot tell which line takes the time: its own lines were in 40 samples, and it takes 50.");
}

TEST_CASE("in each language, a library's time falls to the line that called it", "[bulk][slow]") {
  const std::map<std::string, std::string> hot_lines{
      {"reported/slow/in_on_a_list.py", "HOT"},
      {"growth/quadratic/visited_vector.cpp", "find(visited"},
      {"growth/quadratic/ListRemove.java", "unvisited.remove"},
      {"growth/quadratic/includes.ts", "includes("},
      {"growth/quadratic/index_of.js", "indexOf("},
      {"growth/quadratic/joined.go", "strings.Contains("}};
  const Shell shell;
  for (const auto& [name, text] : hot_lines) {
    const fs::path file = test_file("solutions/" + name);
    const Json profile =
        shell.run("ladder profile --json --budget 3 " + shell_quoted(file.string())).json();
    INFO(profile["sentence"] << name);
    CHECK(profile["lines"].at(0)["line"] == line_with(file, text));
    CHECK(profile["lines"].at(0)["file"] == file.string());
  }
}

TEST_CASE("a whole program is profiled on a list of the user's", "[bulk]") {
  const Shell shell;
  shell.copy("solutions/programs/stdin.js", "main.js");
  const Ran ran =
      shell.run("ladder profile main.js --task stdin --length 3 --budget 4 --html page.html");
  INFO(ran.errors);
  CHECK_THAT(ran.output, has("Line 5 takes"));
  CHECK(fs::exists(shell / "page.html"));
}

TEST_CASE("a program whose start outweighs its search is still profiled", "[bulk]") {
  const ClassShell shell;
  shell.put("main.js", "for (let sum = 0, at = 0; at < 1e8; at += 1) sum += Math.sqrt(at);\n" +
                           read_file(test_file("solutions/programs/stdin.js")));
  const Ran ran = shell.run("ladder profile main.js --task stdin --length 2 --budget 8");
  INFO(ran.errors);
  CHECK_THAT(ran.output, has("Line 1 takes") && has("starting it takes most of its time"));
}

TEST_CASE("what cannot be profiled says why") {
  const ClassShell shell;
  shell.put("wrong.py", "def ladderLength(begin, end, words): return 1\n");
  const Ran wrong = shell.run("ladder profile wrong.py");
  CHECK(wrong.code == 1);
  CHECK_THAT(wrong.output,
             has("wrong.py is wrong. Cannot tell which line") && has("the right answer is"));
  CHECK_THAT(shell.run("ladder profile packed").errors, has("takes a source file"));
  CHECK_THAT(shell.run("ladder explain hit cog --solver wrong.py").errors,
             has("'ladder profile wrong.py'"));
  shell.put("hangs.py", shell.right +
                            "\nright = ladderLength\ndef slow(begin, end, words):\n    "
                            "while len(words) > 100: pass\n    return right(begin, end, words)\n");
  CHECK_THAT(shell
                 .run("ladder check hangs.py --entry slow --rules listed --time-limit 0.2 "
                      "--shrink-seconds 0")
                 .output,
             has("'ladder profile'"));
}

TEST_CASE("grade finds how memory grows, and quotes the line of a quadratic solution", "[bulk]") {
  const Shell shell;
  shell.copy("solutions/reported/slow/matrix.cpp", "matrix.cpp");
  const Json row = shell.run("ladder grade matrix.cpp --json --out marks").json()["solvers"][0];
  CHECK(row["space"]["N"]["class"] == "quadratic");
  CHECK_THAT(read_file(shell / "marks/feedback/matrix.cpp.txt"),
             has("its memory is O(N²") && has("inner_product") && has("O(N·L²)"));
}

TEST_CASE("a fixed amount of memory does not change how memory grows") {
  const auto order = [](double fixed, double each, double each_pair) {
    std::array<Sample, 3> peaks{{{64}, {256}, {1024}}};
    for (Sample& peak : peaks) peak.y = fixed + (each * peak.x) + (each_pair * peak.x * peak.x);
    return fit_peaks(peaks, 64).value_or(Fit{}).order;
  };
  CHECK(order(4000, 8, 0) == Order::linear);
  CHECK(order(90'000, 56, 1) == Order::quadratic);
  CHECK(order(4000, 0, 0) == Order::constant);
  CHECK(order(100, 0.1, 0) == Order::unknown);
}

TEST_CASE("a bound leaves out what is not known") {
  CHECK(bound_text(Order::quadratic, Order::linear) == "O(N²·L)");
  CHECK(bound_text(Order::linear, Order::constant) == "O(N)");
  CHECK(bound_text(Order::linear, Order::unknown) == "O(N) for words of one length");
  CHECK(bound_text(Order::unknown, Order::linear).empty());
}

TEST_CASE("profile finds the rules that check does") {
  const Shell shell;
  shell.copy("solutions/right/old_rules_set.py", "a.py");
  CHECK_THAT(shell.run("ladder profile a.py --budget 0.01").output, has("older free rules"));
}

}  // namespace ladder
