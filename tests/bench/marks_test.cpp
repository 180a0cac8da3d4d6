// No mark is undeserved, each is its own student's, and all can get back into a gradebook.

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>

#include "bench/grading/gradebook.hpp"
#include "tests/bench/class_shell.hpp"

namespace ladder {
namespace {

/// Its students mostly do not load, and so are graded at once.
class RecordShell : public ClassShell {
 public:
  void hand_in(const std::string& folder, const Words& files,
               const std::string& version = "") const {
    for (const std::string& file : files)
      put(fmt::format("{}/{}", folder, file),
          fmt::format("first( # {}{}\n", escaped(file), version));
  }
  [[nodiscard]] Ran grade(const std::string& arguments) const {
    return run("ladder grade --budget 0.001 --out marks --json " + arguments);
  }
  [[nodiscard]] std::string marks(const std::string& name) const {
    return read_file(*this / "marks" / name);
  }

  /// The names in the record, once these are graded.
  [[nodiscard]] Words names_after(const std::string& arguments) const {
    const Ran ran = grade(arguments);
    INFO(ran.errors);
    REQUIRE(ran.code != 2);
    Words names;
    for (const Gradebook book(*this / "marks"); const auto& [key, mark] : book.marks())
      names.push_back(mark.row.name);
    std::ranges::sort(names);
    return names;
  }
};

}  // namespace

TEST_CASE("a score is over the kinds that ran, and a failed build fails each of those") {
  const RecordShell shell;
  shell.put("task.toml", "function = 'ladderLength'\nrules = 'listed'\nwords = 8\n");
  shell.put("class/right.py", shell.right);
  shell.put("class/wrong.py", shell.wrong);
  shell.hand_in("class", {"broken.py", "other.kt"});
  std::map<std::string, Json> rows;
  const Json all = shell.grade("class --task task.toml").json()["solvers"];
  for (const Json& row : all) rows[row["student"]] = row;
  const int kinds = rows["right"]["kinds_tried"];
  CHECK((kinds > 5 && kinds < 12 && rows["right"]["score"] == 100));
  for (const std::string name : {"right", "wrong", "broken"}) {
    const Json& row = rows[name];
    CHECK(row["kinds_tried"] == kinds);
    CHECK(row["kinds_passed"].get<int>() + std::ssize(row["kinds_failed"]) == kinds);
    CHECK(row["score"] == Approx(100.0 * row["kinds_passed"].get<int>() / kinds).margin(0.005));
    const Json tests = Json::parse(shell.marks("gradescope/" + name + ".py/results.json"))["tests"];
    CHECK(std::ssize(tests) == kinds);
    CHECK(std::ranges::count_if(tests, [](const Json& test) {
            return test["status"] == "failed";
          }) == std::ssize(row["kinds_failed"]));
  }
  CHECK(rows["broken"]["score"] == 0);
  const Json other = Json::parse(shell.marks("gradescope/other.kt/results.json"));
  CHECK((!other.contains("score") && !other.contains("tests") &&
         other["extra_data"]["status"] == "unjudged"));
}

TEST_CASE("a program that is wrong and slow gets its growth and its line, as a wrong program's",
          "[bulk][slow]") {
  const RecordShell shell;
  const std::string slow = read_file(test_file("solutions/reported/slow/in_on_a_list.py"));
  shell.put("a.py", boost::replace_first_copy(slow, "return 0", "return 1"));
  shell.put("task.toml", "rules = 'listed'\nchecked_words = 20\n");
  const Json row =
      shell.run("ladder grade a.py --task task.toml --budget 8 --json").json()["solvers"][0];
  CHECK((row["status"] == "wrong" && row["ratio"].is_null()));
  CHECK(row["growth"]["N"]["samples"].size() >= 3);
  CHECK_THAT(row["notes"].dump(), has("those of a wrong program"));
  shell.put("b.py", boost::replace_first_copy(
                        slow, "def ladderLength",
                        "ladderLength = lambda *given: 1 + search(*given)\ndef search"));
  const Ran profiled = shell.run("ladder profile b.py --budget 2 --entry ladderLength --json");
  CHECK(profiled.code == 1);
  CHECK_THAT(profiled.json()["lines"].at(0)["text"], has("HOT"));
}

TEST_CASE("feedback names only what grade takes, and an endless loop is not sent to profile") {
  const RecordShell shell;
  shell.put("task.toml", "rules = 'listed'\nwords = 20\n");
  shell.put("class/loops.py",
            "def ladderLength(a, b, words):\n    while len(words) == 1: pass\n    return 0\n");
  shell.put("class/slow.py",
            "def ladderLength(a, b, words):\n    while len(words) > 15: pass\n    return search(a, "
            "b, words)\n" +
                boost::replace_first_copy(shell.right, "ladderLength", "search"));
  REQUIRE(shell.grade("class --task task.toml --time-limit 0.8").code == 1);
  CHECK_THAT(shell.marks("feedback/loops.py.txt"), has("too slow") && !has("profile"));
  CHECK_THAT(shell.marks("feedback/slow.py.txt"),
             has("--time-limit") && !has("--max-words") && !has("--shrink"));
}

TEST_CASE("a resubmission as a folder, and a second download, keep one row for each student") {
  const RecordShell shell;
  shell.hand_in("class", {"ann.py", "bo.py", "\xd1\xa7.py", "\xc9\xfa.py"});
  CHECK(shell.names_after("class").size() == 4);
  fs::remove(shell / "class/ann.py");
  shell.hand_in("class", {"ann/ladder.py"});
  CHECK(shell.names_after("class") ==
        Words{R"(class/\xc9\xfa.py)", "class/ann/ladder.py", "class/bo.py", "class/ѧ.py"});
  fs::copy(shell / "class", shell / "later", fs::copy_options::recursive);
  shell.hand_in("later", {"bo.py", "cy.py"}, "again");
  CHECK(shell.names_after("later") == Words{R"(later/\xc9\xfa.py)", "later/ann/ladder.py",
                                            "later/bo.py", "later/cy.py", "later/ѧ.py"});
}

TEST_CASE(
    "a namesake from another section is refused, unless an id or one command tells them apart") {
  const RecordShell shell;
  shell.hand_in("first", {"ann.py", "bo.py"});
  shell.hand_in("second", {"ann.py", "cy.py"}, "other");
  REQUIRE(shell.grade("first").code == 1);
  const std::string record = shell.marks("grades.jsonl");
  CHECK_THAT(shell.grade("second").errors,
             has("nothing says whether ann in second is the same student"));
  CHECK_THAT(
      shell.run("mv first aside && cp -r second first && ladder grade first --out marks").errors,
      has("now has mostly other students"));
  CHECK(shell.marks("grades.jsonl") == record);
  REQUIRE(shell.run("rm -r first && mv aside first").code == 0);
  CHECK(shell.names_after("first second").size() == 4);
  CHECK(shell.names_after("second").size() == 4);

  shell.hand_in("third", {"lee_11_900_a.py", "kim_12_901_a.py"});
  shell.hand_in("fourth", {"lee_13_902_a.py", "kim_12_903_a.py"});
  CHECK(shell.names_after("third").size() == 6);
  CHECK_THAT(shell.grade("third fourth").errors, has("kim is in both third and fourth"));
  CHECK(shell.names_after("fourth").size() == 7);
}

TEST_CASE("ids and lateness reach the table, and Canvas and Moodle each get their own file") {
  const RecordShell shell;
  shell.hand_in("canvas", {"ann_LATE_1001_900_a.py", "bo_1002_901_a.py", "cy_1003_902_a.ipynb"});
  shell.hand_in("moodle", {"Di, D_77_assignsubmission_file/a.py"});
  REQUIRE(shell.grade("canvas moodle").code == 1);
  CHECK_THAT(shell.marks("grades.csv"), has(",id,late\n") && has(",\"1001\",true\n") &&
                                            has(",\"1002\",false\n") && has(",\"77\",\n"));
  CHECK(shell.marks("for-canvas.csv") ==
        "Student,ID,Section,Word Ladder\n\"Points "
        "Possible\",,,100\n\"ann\",\"1001\",,0.0\n\"bo\",\"1002\",,0.0\n");
  CHECK(shell.marks("for-moodle.csv") ==
        "Identifier,Full name,Grade,Last modified (grade)\n\"Participant 77\",\"Di, D\",0.0,\n");
}

TEST_CASE("marks that are kept in the class's own folder are never taken for students") {
  const RecordShell shell;
  shell.hand_in("class", {"ann.py", "bo.py"});
  for (int run = 0; run < 2; ++run)
    CHECK(shell.run("cd class && ladder grade . --out . --json").json()["solvers"].size() == 2);
}

TEST_CASE("a large class has its tables written a few times, and not once for each student") {
  const RecordShell shell;
  for (int number = 0; number < 300; ++number)
    fs::create_directories(shell / "class" / fmt::format("s{}", number));
  REQUIRE(shell.grade("class --class").code == 1);
  std::vector<std::string> writes;
  const std::string record = shell.marks("grades.jsonl");
  CHECK(boost::find_all(writes, record, R"({"wrote":"grades.html")").size() < 30);
  REQUIRE(shell.grade("class --class").code == 1);
  CHECK(shell.marks("grades.jsonl").size() == record.size());
}

TEST_CASE("an edit to the record is refused at its line") {
  const RecordShell shell;
  shell.hand_in("class", {"ann.py", "bo.py"});
  REQUIRE(shell.grade("class").code == 1);
  const std::string record = shell.marks("grades.jsonl");
  const auto refusal_after = [&](const std::string& from, const std::string& to) {
    REQUIRE_THAT(record, has(from));
    shell.put("marks/grades.jsonl", boost::replace_first_copy(record, from, to));
    return shell.grade("class").errors;
  };
  CHECK_THAT(refusal_after(R"("score":null)", R"("score":"A")"),
             has("grades.jsonl:2: ") && has("row.score should be a number or null"));
  CHECK_THAT(refusal_after(R"("status":"unjudged")", R"("status":"fine")"),
             has("row.status should be a status"));
  CHECK_THAT(refusal_after(R"("growth")", R"("grown")"),
             has("grades.jsonl:2: ") && has("row.growth is missing"));
  CHECK_THAT(refusal_after(R"("stem":)", "stem:"),
             has("grades.jsonl:2: ") && has("not a JSON object") && !has("json.exception"));
}

TEST_CASE("marks that were stored without ids keep their figures, and are graded again") {
  const RecordShell shell;
  shell.copy("samples/v1/canvas_marks", "marks");
  const std::string stored = shell.marks("grades.csv");
  shell.hand_in(".", {"zz.py"});
  fs::remove(shell / "marks/grades.csv");
  REQUIRE(shell.grade("zz.py").code == 1);
  const std::string written = shell.marks("grades.csv");
  for (std::string_view old_rows = stored, rows = written; !old_rows.empty();)
    CHECK(take_line(rows).starts_with(take_line(old_rows)));
  CHECK_THAT(shell.marks("for-canvas.csv"),
             has("\"ann\",\"1001\",,100.0") && has("\"cy\",\"1003\",,0.0"));

  shell.hand_in("class", {"ann_1001_900_a.py", "bo_1002_901_a.py", "cy_1003_902_a.ipynb"});
  CHECK(shell.names_after("class") == Words{"class/ann", "class/bo", "class/cy", "zz.py"});
  CHECK_THAT(shell.marks("for-canvas.csv"), has("\"ann\",\"1001\",,0.0") && !has("cy"));
}

}  // namespace ladder
