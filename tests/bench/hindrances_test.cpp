// The surroundings are no verdict. Each test removes the cause, runs again, and gets the true one.

#include "tests/bench/class_shell.hpp"

namespace ladder {
namespace {

/// Runs a command as one who may not read every file, even if that is root.
const std::string unprivileged =
    ::geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : "";

/// Its one student is wrong, and so is soon graded.
class HinderedShell : public ClassShell {
 public:
  /// The status and score in the run's output, and the cause if it is unjudged.
  [[nodiscard]] std::string graded(const std::string& before = "",
                                   const std::string& options = "") const {
    const Ran ran =
        run(fmt::format("{} {} grade class --class --out marks --budget 0.001 --json {}", before,
                        shell_quoted(LADDER_PROGRAM), options));
    INFO(ran.errors);
    REQUIRE(ran.code != 2);
    const Json row = ran.json()["solvers"].at(0);
    CHECK(row["score"].is_null() == (row["status"] == "unjudged"));
    CHECK((ran.code == 3) == (row["status"] == "unjudged"));
    return row["status"] == "unjudged" ? "unjudged: " + row["faults"][0].value("detail", "")
                                       : row.value("status", "");
  }
};

}  // namespace

TEST_CASE("a missing interpreter gives no mark, and never replaces one") {
  const HinderedShell shell;
  shell.put("class/a.py", shell.wrong);
  CHECK_THAT(shell.graded("PATH=/nowhere"), has("unjudged: python3 is not installed"));
  CHECK(shell.graded() == "wrong");
  const std::string marks = read_file(shell / "marks/grades.csv");
  CHECK_THAT(shell.graded("PATH=/nowhere"), has("unjudged"));
  CHECK(read_file(shell / "marks/grades.csv") == marks);
  CHECK_THAT(read_file(shell / "marks/grades.html"), has("could not be graded again"));
}

TEST_CASE("an interpreter that is there but does not work gives no mark") {
  const HinderedShell shell;
  shell.put("class/a.py", shell.wrong);
  shell.put("bin/python3", "#!/bin/sh\necho 'Fatal error: no encodings' >&2\nexit 1\n");
  CHECK_THAT(shell.graded("chmod +x bin/* && PATH=$PWD/bin:$PATH"),
             has("unjudged: even an empty .py file") && has("no encodings"));
  CHECK(shell.graded() == "wrong");
}

TEST_CASE("flags that build nothing, and a lack of room, are not the solver's fault",
          "[bulk][slow]") {
  const HinderedShell shell;
  shell.put("class/a.cpp", "int ladderLength(string, string, vector<string>&) { return 0; }\n");
  CHECK_THAT(shell.graded("", "--cxxflags=-fno-such-flag"),
             has("unjudged") && has("with these --cxxflags"));
  // There is no room for the adapter's files, then for the build, and then for the sanitized one.
  for (const int blocks : {4, 60, 400}) {
    const Json cramped =
        shell.rows("class/a.cpp", fmt::format("ulimit -f {} &&", blocks)).at("class/a.cpp");
    CHECK(cramped["status"] == "unjudged");
    CHECK_THAT(cramped["detail"], has("there is too little room"));
  }
  CHECK(shell.graded() == "wrong");
}

TEST_CASE("a solver that only speaks of a full disk is still judged") {
  const HinderedShell shell;
  shell.put("class/a.py", "raise OSError(28, 'No space left on device')\n");
  CHECK(shell.graded() == "build");
}

TEST_CASE("a file that may not be read gives no mark") {
  const HinderedShell shell;
  shell.put("class/a/main.py", "import helper\nopen('letters.txt')\n" + shell.wrong);
  shell.put("class/a/helper.py", "");
  shell.put("class/a/letters.txt", "");
  for (const std::string name : {"main.py", "helper.py", "letters.txt"}) {
    CHECK_THAT(shell.graded(fmt::format("chmod 0 class/a/{} && {}", name, unprivileged)),
               has("unjudged: Ladder may not read") && has(name));
    CHECK(shell.rows("class/a/main.py", unprivileged).at("class/a/main.py")["status"] ==
          "unjudged");
    fs::permissions(shell / "class/a" / name, fs::perms::owner_read);
  }
  CHECK(shell.graded(unprivileged) == "wrong");
}

TEST_CASE("a mark is not kept once an installed module that it used is mended") {
  const HinderedShell shell;
  shell.put("class/a.py",
            "def ladderLength(a, b, words):\n    import course\n    return course.NONE\n");
  const std::string own_packages = "export PYTHONUSERBASE=$PWD/user && ";
  const fs::path packages = trim(shell.run(own_packages + "python3 -m site --user-site").output);
  write_file(packages / "course.py", "");
  CHECK(shell.graded(own_packages) == "crash");
  write_file(packages / "course.py", "NONE = 0");
  CHECK(shell.graded(own_packages) == "wrong");
}

}  // namespace ladder
