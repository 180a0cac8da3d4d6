// No mark is lost, and none is better than check's.

#include "bench/grading/gradebook.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "bench/report/grade/grade_report.hpp"
#include "tests/bench/class_shell.hpp"

namespace ladder {
namespace {

const std::string grade = "ladder grade --budget 0.001 --out marks --json ";

const std::string never_finds = "def ladderLength(begin, end, words): return 0\n";

/// Its students are wrong, so they are soon graded.
class MarksShell : public ClassShell {
 public:
  MarksShell() {
    for (const std::string name : {"alice", "bob", "élise"})
      put("class/" + name + ".py", never_finds);
  }
  [[nodiscard]] std::string marks(const std::string& name) const {
    return read_file(*this / "marks" / name);
  }
  [[nodiscard]] auto lines(const std::string& name) const {
    return std::ranges::count(marks(name), '\n');
  }
};

}  // namespace

TEST_CASE("being slow earns no credit, and a solution that is only too slow gets its growth",
          "[slow]") {
  const ClassShell shell;
  const auto with = [&](const std::string& line) {
    return boost::replace_first_copy(shell.right, "ladderLength", "search") +
           "\ndef ladderLength(a, b, c):\n    " + line + "\n    return search(a, b, c)\n";
  };
  shell.put("class/late.py", with("if len(c) > 4000: return 1"));
  shell.put("class/slow.py", "import time\n" + with("if len(c) > 4000: time.sleep(99)"));
  const Json rows =
      shell.run("ladder grade class --time-limit 1 --budget 2 --json").json()["solvers"];
  CHECK((rows[0]["status"] == "wrong" && rows[1]["status"] == "timeout"));
  CHECK((rows[0]["kinds_tried"] == 12 && rows[1]["kinds_tried"] == 12));
  CHECK((rows[1]["score"] <= rows[0]["score"] && rows[0]["score"] < 100 && rows[0]["score"] > 0));
  CHECK(rows[1]["growth"]["N"]["samples"].size() >= 3);
}

TEST_CASE("only what changed is graded again, and one student's mark leaves the others") {
  const MarksShell shell;
  REQUIRE(shell.run(grade + "class").code == 1);
  const std::string record = shell.marks("grades.jsonl");
  const Ran unchanged = shell.run(grade + "class");
  CHECK_THAT(unchanged.errors, has("Kept 3 marks"));
  CHECK((unchanged.code == 1 && unchanged.json()["solvers"].size() == 3));
  CHECK(shell.marks("grades.jsonl") == record);
  CHECK_THAT(shell.run(grade + "class --rules free").errors, !has("Kept"));

  // Named alone, it is still a student, and has no classmates beside it.
  shell.put("class/bob.py", "import os\nraise ValueError(os.listdir())\n");
  CHECK(shell.run(grade + "class/bob.py").json()["solvers"].size() == 1);
  CHECK_THAT(shell.marks("feedback/bob.py.txt"), has("['bob.py']"));
  CHECK(shell.lines("grades.csv") == 4);
  CHECK_THAT(shell.marks("grades.csv"), has("\xef\xbb\xbfstudent,score,name") && has("\"élise\","));

  REQUIRE(shell.run("mv class moved && " + grade + "moved").code == 1);
  CHECK(shell.lines("grades.csv") == 4);
}

TEST_CASE("what a person edited is never overwritten") {
  const MarksShell shell;
  REQUIRE(shell.run(grade + "class").code == 1);
  for (const std::string name : {"grades.csv", "feedback/alice.py.txt", "feedback/bob.py.txt"})
    shell.put("marks/" + name, "mine");
  shell.put("class/bob.py", shell.wrong);
  CHECK_THAT(shell.run(grade + "class --class").errors, has("grades.csv was edited, and is kept"));
  for (const char* name : {"grades.csv", "feedback/alice.py.txt", "feedback/bob.py.txt"})
    CHECK(shell.marks(name) == "mine");
  CHECK_THAT(shell.marks("grades.new.csv"), has("wrong"));
  CHECK_THAT(shell.marks("feedback/bob.py.new.txt"), has("wrong"));
  CHECK_FALSE(fs::exists(shell / "marks/feedback/alice.py.new.txt"));

  const Json results = Json::parse(shell.marks("gradescope/bob.py/results.json"));
  CHECK((results["score"] < 100 && results["tests"].size() == 12));
  CHECK_THAT(results["output"], has("the right answer is"));
}

TEST_CASE("a run that is killed leaves a table and resumes, and a folder takes one run at a time") {
  const MarksShell shell;
  // This one comes last, and hangs once it is timed.
  shell.put(
      "class/ōta.py",
      "import os, time\nif os.environ['LADDER_PURPOSE'] == 'time': time.sleep(99)\n" + never_finds);
  const Ran second = shell.run(fmt::format(
      "{{ {0} class > /dev/null 2>&1 & }}; until [ \"$(ls marks/feedback/*.txt 2> /dev/null | "
      "wc -l)\" = 3 ]; do sleep 0.05; done; "
      "{0} class; kill -9 $!; wait",
      grade));
  CHECK_THAT(second.errors, has("in use by another run"));
  CHECK(shell.lines("grades.csv") == 5);
  shell.put("class/ōta.py", never_finds);
  CHECK_THAT(shell.run("printf '{\"cut' >> marks/grades.jsonl && " + grade + "class").errors,
             has("Kept 3 marks"));
  CHECK_THAT(shell.marks("grades.csv"), !has("unjudged"));
}

TEST_CASE("a class needs few descriptors, and a very long name stops nobody") {
  const MarksShell shell;
  for (int number = 0; number < 40; ++number)
    shell.put(fmt::format("class/s{}.py", number), "first(\n");
  shell.put("class/" + std::string(252, 'a') + ".py", shell.wrong);
  const Json rows = shell.run("ulimit -n 32 && " + grade + "class --class").json()["solvers"];
  CHECK(std::ranges::count_if(rows, [](const Json& row) { return row["status"] == "build"; }) ==
        40);
  CHECK(rows[0]["status"] == "wrong");
  CHECK(shell.lines("grades.csv") == 45);
}

TEST_CASE("curves in L, each on its own number of words, are drawn from one start") {
  const ClassShell shell;
  shell.copy("samples/v1/marks", "marks");
  const Gradebook book(shell / "marks");
  GradeRow row = book.marks().begin()->second.row;
  row.growth.in_length.samples = {{4, 500}, {8, 1500}};
  const Document document = class_document(class_table({row}, {}));
  const auto& chart = std::get<Chart>(document.sections.at(1).parts.at(0).blocks.back().content);
  CHECK(chart.title == "Time against L");
  CHECK((chart.marks.at(0).y == 1 && chart.marks.at(1).y == 3));
}

TEST_CASE("a stored record of marks opens whole, and one of a later release is refused") {
  const ClassShell shell;
  shell.copy("samples/v1/marks", "marks");
  const std::string stored = read_file(shell / "marks/grades.csv");
  shell.put("zz.py", "first(\n");
  REQUIRE(shell.run("rm marks/grades.csv && " + grade + "zz.py").code == 1);
  // Later columns go at the end of a row.
  const std::string written = read_file(shell / "marks/grades.csv");
  for (std::string_view old_rows = stored, rows = written; !old_rows.empty();)
    CHECK(take_line(rows).starts_with(take_line(old_rows)));
  CHECK_THAT(read_file(shell / "marks/feedback/b.py.txt"), has("the right answer is"));
  shell.put("later/grades.jsonl", "{\"format\":\"ladder-grades\",\"version\":2}\n");
  CHECK_THAT(refusal([&] { const Gradebook book(shell / "later"); }), has("grades format"));
}

}  // namespace ladder
