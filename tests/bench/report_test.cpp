#include "datasets/units.hpp"
#include "tests/bench/made_up_cells.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {

TEST_CASE("the report opens with what to use, and then gives each of your solvers a line") {
  Cell mine = cell_of("home/work/mine.py", 0, 40'000);
  mine.type = SolverType::function;
  const Words lines =
      report_of(run_of({cell_of("level-count", 1000, 9000), cell_of("bidirectional", 1000, 1000),
                        cell_of("adjacency-list", 50'000, 10), cell_of("packed", 180, 20), mine,
                        cell_of("home/other.py", 100'000, 100)}))
          .sentences(Depth::brief);
  CHECK(lines.at(0) ==
        "On 100 words of 5 letters, use packed for one query (200 ns), and "
        "adjacency-list for millions (10.0 ns a query). Not timed on this list: Ladder's other "
        "solvers.");
  CHECK_THAT(
      lines.at(1),
      has("mine.py: one query takes 40.1 µs, 4.00× (4.00 to 4.00) slower than level-count") &&
          !has("Millions") && !has("work/"));
  CHECK_THAT(lines.at(2),
             has("other.py: one query takes 100 µs") && has("Millions take 100 ns a query"));
  CHECK_THAT(fmt::to_string(fmt::join(lines, " ")),
             has("Textbook, one query: bidirectional wins at 2.00 µs: 5.00×") &&
                 has("Tuned, one query: packed takes 200 ns: 10.0× (10.0 to 10.0) faster than "
                     "bidirectional"));
}

TEST_CASE("a short name is never that of another solver, or one that ours could have") {
  Words names;
  for (const Subject& subject :
       report_of(
           run_of({cell_of("x/ann/a.py", 1, 1), cell_of("x/bob/a.py", 1, 1),
                   cell_of("/x/bin/packed", 1, 1), cell_of("a.go", 1, 1), cell_of("x/a.go", 1, 1)}))
           .subjects)
    names.push_back(subject.name);
  CHECK(names == Words{"ann/a.py", "bob/a.py", "bin/packed", "a.go", "x/a.go"});
}

TEST_CASE("a workload with no ladder and an exponent that is not known are said in words") {
  Summary summary = run_of({cell_of("level-count", 1, 1)});
  summary.series[0].workloads[0].facts.mean_ladder = 0;
  summary.series[0].info = {
      .name = "few", .variable = "N", .study = "growth", .solvers = {"level-count"}};
  CHECK_THAT(told(summary), has("no query has a ladder") && has("level-count cannot tell") &&
                                !has("?,") && !has("^?"));
}

TEST_CASE("a table that is too wide for the terminal goes on below, with its names") {
  const std::string wide(50, 'w');
  const Document document{
      .sections = {
          {.parts = {{.blocks = {{Table{{{"name", wide, wide + "2"}, {"a", "1", "2"}}}}}}}}}};
  const std::string text = terminal_text(document, Depth::handout);
  CHECK_THAT(text, has("name  " + wide + "\na ") && has("\nname  " + wide + "2\na "));
  CHECK(terminal_text(document, Depth::brief).empty());
}

TEST_CASE("a last column of text wraps, and does not split its table") {
  const std::string word(45, 'w');
  const Table notes{{{"name", "note"}, {"a", word + ' ' + word + ' ' + word}}, 2};
  const Document document{.sections = {{.parts = {{.blocks = {{notes}}}}}}};
  CHECK(terminal_text(document, Depth::handout) ==
        "name  note\na     " + word + ' ' + word + "\n      " + word + '\n');
}

TEST_CASE("the handout's charts are written as figures, and with --tables all are", "[bulk]") {
  const Shell shell;
  write_file(shell / "suite.toml", quick_suite);
  REQUIRE(
      shell.run("ladder bench --suite suite.toml --out run && ladder report run --figures slides")
          .code == 0);
  const std::string charts =
      shell.run(R"(grep -o '"kind":"[a-z]*","title' run/report.html | wc -l)").output;
  CHECK(std::stoi(shell.run("ls slides | wc -l").output) < std::stoi(charts) / 2);
  CHECK(shell.run("ladder report run --figures all --tables >&2; ls all | wc -l").output == charts);
  CHECK(std::filesystem::exists(shell / "all/query-time-on-chain-n-80.svg"));
  CHECK_THAT(
      read_file(shell / "slides/one-shot-time.svg"),
      has(">One-shot time<") && has(">chain N=160: 160 words of 4 letters<") && has(">packed<"));
  const Ran refused = shell.run("PATH=${PATH%%:*} ladder report run --figures slides");
  CHECK(refused.code == 2);
  CHECK_THAT(refused.errors, has("install nodejs"));
}

TEST_CASE("a long name gets a line of its own, and a short row runs on") {
  const std::string name(95, 'n');
  CHECK(table({{"", "a", "b"}, {"x", "22", "3"}, {"y", "has no time"}}) ==
        "    a  b\nx  22  3\ny  has no time\n");
  CHECK_THAT(table({{"", "figures"}, {"alice" + name, "1"}}), has("\nalice" + name + "\n"));
}

TEST_CASE("an interval of times names its unit once, unless its ends differ in that") {
  CHECK(show_times(1200, 1350) == "1.20 to 1.35 µs");
  CHECK(show_times(9.5e8, 1.1e9) == "950 ms to 1.10 s");
}

TEST_CASE("a name stays text in the Markdown summary") {
  CHECK_THAT(markdown_text(report_of(run_of({cell_of("a|<b>*.py", 1, 1)}))),
             has(R"(| a\|\<b\>\*.py |)") && !has("<b>"));
}

TEST_CASE("the long tables are behind a flag") {
  const Shell shell;
  write_file(shell / "suite.toml", quick_suite);
  const Ran brief = shell.run("ladder bench --suite suite.toml --out run");
  // With its padding, since a remark that depends on the times has the same words.
  const std::string heading = "one-shot time  ";
  CHECK_THAT(brief.output,
             has("Textbook\n  level-count") && has("Tuned, one query") && !has(heading));
  CHECK_THAT(shell.run("ladder report run --tables").output, has(heading));
  CHECK_THAT(shell.run("cat run/report.md").output, has("**Tuned, one query:** packed"));
}

TEST_CASE(
    "explain refuses a page that is too large before it searches, and counts the edges that it "
    "drops") {
  const Shell shell;
  const std::string explain =
      " > w && ladder explain $(head -1 w) $(tail -1 w) --words w --html p.html";
  const Ran refused =
      shell.run("ladder generate cube --count 65536 --length 8 --alphabet 4" + explain);
  CHECK(refused.code == 2);
  CHECK(refused.output.empty());
  // 17,576 words of degree 75 have 659,100 edges, and about 100,000 are drawn.
  CHECK_THAT(shell
                 .run("ladder generate cube --count 17576 --length 3" + explain +
                      " --solver indexed > out && grep -o 'dropped_edges\":[0-9]*' p.html")
                 .output,
             has(":55"));
}

}  // namespace ladder
