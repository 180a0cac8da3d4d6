// Projects as people lay them out.

#include <boost/algorithm/string/replace.hpp>

#include "bench/languages/attempts.hpp"
#include "tests/bench/class_shell.hpp"

namespace ladder {
namespace {

/// Its solvers are asked for one ladder, of two words.
class ProjectShell : public ClassShell {
 public:
  ProjectShell() { put("one.jsonl", R"({"begin": "a", "end": "b", "words": ["b"]})"); }

  [[nodiscard]] std::string verdicts(const std::string& arguments) const {
    return statuses(arguments + " --rules listed --cases one.jsonl");
  }
};

}  // namespace

TEST_CASE("the reported projects get their status", "[bulk][slow]") {
  const Shell shell;
  shell.copy("solutions/reported/projects", "projects");
  const Json expected = Json::parse(read_file(shell / "projects/expected.json"));
  REQUIRE(expected.size() == 6);
  for (const auto& [name, wanted] : expected.items()) {
    const Json rows = shell
                          .run(fmt::format("ladder check --json projects/{} {}", name,
                                           fmt::join(wanted["options"].get<Words>(), " ")))
                          .json()["solvers"];
    Words statuses;
    for (const Json& row : rows) statuses.push_back(row["status"]);
    INFO(rows);
    CHECK(statuses == wanted["statuses"].get<Words>());
  }
}

TEST_CASE(
    "Java finds its other packages and its jars, and passes over an exercise that hides a class",
    "[bulk]") {
  const ProjectShell shell;
  shell.put("made/One.java",
            "package course; public class One { public static int get() { return 1; } }");
  REQUIRE(shell
              .run("mkdir -p hw/lib && cd made && javac -d . One.java && jar cf "
                   "../hw/lib/course.jar course")
              .code == 0);
  shell.put("hw/src/util/Two.java",
            "package util; public class Two { public static int get() { return course.One.get() + "
            "List.of(1).size(); } }");
  shell.put("hw/src/app/Main.java",
            "package app; import util.Two; class Main { int ladderLength(String a, String b, "
            "List<String> c) { return Two.get(); } }");
  CHECK(shell.verdicts("hw/src/app/Main.java") == "hw/src/app/Main.java ok");
  CHECK(shell.verdicts("hw --one") == "hw ok");

  shell.put("notes/Queue.java", "class Queue {}");
  shell.put("notes/A.java",
            "class A { int ladderLength(String a, String b, List<String> c) { Queue<String> q = "
            "new LinkedList<>(c); return q.size() + 1; } }");
  CHECK(shell.verdicts("notes/A.java") == "notes/A.java ok");
}

TEST_CASE("C++ finds headers under inc and lib, and does not compile a driver's long list",
          "[bulk]") {
  const ProjectShell shell;
  // These have the names of two of the system's headers.
  shell.put("hw/inc/search.h", "#include <two/two.hpp>\n");
  shell.put("hw/inc/string.h", "#error");
  shell.put("hw/lib/two/two.hpp", "#define TWO 2\n");
  std::string words;
  for (int number = 0; number < 30'000; ++number) words += fmt::format("\"w{}\",", number);
  shell.put(
      "hw/src/a.cpp",
      "#include \"search.h\"\nint ladderLength(string, string, vector<string>&) { return TWO; }\n"
      "int main() { vector<string> words{" +
          words + "}; return ladderLength(\"a\", \"b\", words); }\n");
  CHECK(shell.verdicts("hw/src/a.cpp") == "hw/src/a.cpp ok");
}

TEST_CASE("each attempt under one name gets a row, and a student is judged by the last", "[bulk]") {
  const ProjectShell shell;
  const std::map<std::string, std::string> attempts{
      {"A.java",
       "import java.util.List;\npublic class Solution { int ladderLength(String a, String b, "
       "List<String> c) { return new Help().n; } }\nclass Help { int n = ANSWER; }\n"},
      {"a.cpp",
       "int help() { return ANSWER; }\nint ladderLength(string a, string b, vector<string>& c) { "
       "return help(); }\n"},
      {"a.js", "class Solution { ladderLength(a, b, c) { return ANSWER } }\n"},
      {"a.py", "class Solution:\n    def ladderLength(self, a, b, c):\n        return ANSWER\n"}};
  for (const auto& [name, attempt] : attempts) {
    shell.put(name, boost::replace_all_copy(attempt, "ANSWER", "3") +
                        boost::replace_all_copy(attempt, "ANSWER", "2"));
    CHECK(shell.verdicts(name) == fmt::format("{0} ok, {0} (attempt 1) wrong", name));
  }
  shell.put("class/s01.js", read_file(shell / "a.js"));
  CHECK(shell.verdicts("class --class") == "s01 ok");
}

TEST_CASE("overloads and the branches of an #if are no attempts") {
  const auto count = [](const std::string& source, const std::string& owner = "") {
    return attempts_in(source, Syntax::braces_and_directives, {.name = "f", .owner = owner}).size();
  };
  CHECK(count("int f(A a, B b, C c) {}\nint f(A a, B b, C c) {}\n") == 2);
  CHECK(count("int f(A a, B b, C c) {}\nint f(A a, B b, D c) {}\n") == 0);
  CHECK(count("struct S { int f() {} };\nclass S { int f() {} };\n", "S") == 2);
  CHECK(count("#if X\nclass S { int f() {} };\n#else\nclass S { int f() {} };\n#endif\n", "S") ==
        0);
}

TEST_CASE("Java may recurse as deep as a long list needs", "[bulk]") {
  const ProjectShell shell;
  shell.put("A.java",
            "class A { int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }\n"
            "int ladderLength(String a, String b, List<String> c) { return depth(100 * c.size()) > "
            "0 ? 2 : 0; } }");
  const std::string listing =
      shell.run("ladder generate random --count 30000 --length 5 --json").output;
  Json words = Json::parse(listing)["words"];
  words.push_back("aaaab");
  shell.put("one.jsonl", Json{{"begin", "aaaaa"}, {"end", "aaaab"}, {"words", words}}.dump());
  CHECK(shell.verdicts("A.java") == "A.java ok");
}

}  // namespace ladder
