// Every student gets exactly one row.

#include "tests/bench/class_shell.hpp"

namespace ladder {
namespace {

/// Python's own zip writer takes any name.
void make_zip(const ClassShell& shell, const std::string& name, const std::string& entries) {
  shell.put("zip.py",
            fmt::format("import zipfile\nright = open('right.txt').read()\n"
                        "with zipfile.ZipFile('{}', 'w', zipfile.ZIP_DEFLATED) as made:\n"
                        "    for name, text in {{{}}}.items(): made.writestr(name, text)\n",
                        name, entries));
  shell.put("right.txt", shell.right);
  make_folder((shell / name).parent_path());
  REQUIRE(shell.run("python3 zip.py").code == 0);
}

}  // namespace

TEST_CASE("the reported exports give each student a row, zipped or not", "[bulk][slow]") {
  const ClassShell shell;
  shell.copy("solutions/reported/classes", "classes");
  CHECK(shell.statuses("classes/one_known_name") == "s01 ok, s02 wrong, s03 build");
  CHECK(shell.statuses("classes/repositories") ==
        "hw4-s01 ok, hw4-s02 build, hw4-s03 ok, hw4-s04 ok");
  CHECK(shell.statuses("classes/canvas") ==
        "studenta wrong, studentb ok, studentc ok, studentd ok");
  CHECK(shell.statuses("classes/blackboard") == "s01 ok, s02 ok");
  CHECK(shell.statuses("classes/gradescope") == "Student A ok, Student B wrong");
  REQUIRE(shell.run("python3 -m zipfile -c export.zip classes/blackboard").code == 0);
  CHECK(shell.statuses("export.zip") == "s01 ok, s02 ok");
}

TEST_CASE("a zipped export keeps its accents, and a student's fault replays") {
  const ClassShell shell;
  shell.copy("solutions/reported/classes/moodle.zip", "moodle.zip");
  const auto rows = shell.rows("moodle.zip", "LC_ALL=C");
  REQUIRE(rows.size() == 3);
  CHECK(rows.at("Élève A")["status"] == "ok");
  CHECK_THAT(rows.at("Student B")["detail"], has("it has ladder.pdf"));
  const Ran replayed = shell.run(rows.at("Student C")["replay"].get<std::string>() + " --json");
  CHECK((replayed.code == 1 && replayed.json()["solvers"].size() == 1));
}

TEST_CASE("in a plain class nobody vanishes, and what is no student's is named") {
  const ClassShell shell;
  shell.put("class/alice.py", shell.right);
  shell.put("class/alice.pdf", "");
  shell.put("class/bob/src/main.py", "import util\n" + shell.right);
  shell.put("class/bob/src/util.py", "");
  shell.put("class/bob/src/main_old.py", shell.wrong);
  shell.put("class/bob/env/pyvenv.cfg", "");
  shell.put("class/bob/env/other.py", shell.wrong);
  shell.put("class/carol/unfinished.py", "def todo(): pass\n");
  shell.put("class/dave.rb", "");
  fs::create_directory(shell / "class/erin");
  shell.put("class/frank/one.py", shell.right);
  shell.put("class/frank/two.py", shell.wrong);
  make_zip(shell, "class/grace/hw.zip", "'hw/ladder.py': right, '__MACOSX/hw/._ladder.py': ''");
  shell.put("class/heidi.zip", "not a zip");
  shell.put("class/README.md", "");
  CHECK(shell.statuses("class") ==
        "alice ok, bob ok, carol build, dave unjudged, erin build, frank unjudged, grace ok, heidi "
        "unjudged");
  const Json some =
      shell.run("ladder check class --student bob --student frank --max-words 4 --json").json();
  CHECK_THAT(some["solvers"][0]["notes"][0],
             has("src/main.py, which uses src/util.py; passed over: src/main_old.py"));
  CHECK_THAT(some["solvers"][1]["detail"], has("cannot tell which of one.py and two.py"));
  CHECK(some["left_out"] == Json{"class/README.md"});
}

TEST_CASE("a folder that may be a class or one submission is refused until an option says which") {
  const ClassShell shell;
  shell.put("work/alice.py", shell.right);
  shell.put("work/test_alice.py", "import alice\n");
  CHECK(shell.statuses("work") == "work ok");
  fs::remove(shell / "work/test_alice.py");
  shell.put("work/bob.py", "def steps(first, last, words): return 0\n");
  const Ran refused = shell.run("ladder check work");
  CHECK(refused.code == 2);
  CHECK_THAT(refused.errors, has("does not use bob.py") && has("--one or --class"));
  CHECK(shell.statuses("work --one") == "work ok");
  CHECK(shell.statuses("work --class") == "alice ok, bob unjudged");
}

TEST_CASE(
    "a classmate whose own files have the same names is no helper of the one known solution") {
  const ClassShell shell;
  shell.put("class/s1/ladder.py", shell.right);
  shell.put("class/s2/ladder.py", "def steps(): pass\n");
  shell.put("class/s2/main.py", "import ladder\n");
  CHECK(shell.statuses("class") == "s1 ok, s2 build");
}

TEST_CASE("namesakes, groups and resubmissions in an export each come out as one row") {
  const ClassShell shell;
  shell.put("canvas/lee_11_900_ladder.py", shell.wrong);
  shell.put("canvas/lee_11_1000_ladder-1.py", shell.right);
  shell.put("canvas/lee_12_901_ladder.py", shell.wrong);
  shell.put("canvas/kim_13_text.html", "");
  CHECK(shell.statuses("canvas") == "kim unjudged, lee (11) ok, lee (12) wrong");
  shell.put("scope/submission_1/ladder.py", shell.right);
  shell.put("scope/submission_metadata.yml",
            "submission_1:\n  :submitters:\n  - :name: A\n  - :name: B\nsubmission_2:\n  "
            ":submitters:\n  - :name: C\n");
  CHECK(shell.statuses("scope") == "A ok, B ok, C build");
}

TEST_CASE("an archive may not leave its folder, or unpack to too much") {
  const ClassShell shell;
  make_zip(shell, "class/climbs.zip", "'../../escaped.py': right");
  make_zip(shell, "class/swells.zip", "'a.py': right, 'zeros': bytes(65 << 20)");
  make_zip(shell, "class/wordy.zip", "'é' * 245 + '.py': right");
  const auto rows = shell.rows("class");
  CHECK_THAT(rows.at("climbs")["detail"], has("a path that leaves its folder"));
  CHECK_THAT(rows.at("swells")["detail"], has("more than 64 MiB"));
  CHECK(rows.at("wordy")["status"] == "ok");
  CHECK(shell.run("ladder check class/climbs.zip").code == 2);
}

TEST_CASE("code that cannot be run is unjudged, and only a student with no code gets no build") {
  const ClassShell shell;
  shell.put("class/a/ladder.ipynb", "{}");
  shell.put("class/a/util.py", "");
  shell.put("class/b/Ladder.kt", "");
  shell.put("class/c/ladder.c", "int ladderLength(char* a, char* b, char** c) { return 0; }");
  shell.put("class/d/ladder.txt", shell.right);
  shell.put("class/e/report.pdf", "");
  shell.put("class/e/words.txt", "hit");
  shell.put("class/f/ladder.py", shell.right);
  shell.put("class/f/ladder.ipynb", "{}");
  CHECK(shell.statuses("class --class") ==
        "a unjudged, b unjudged, c unjudged, d unjudged, e build, f ok");
}

TEST_CASE("every kind of archive that the manual names is opened") {
  const ClassShell shell;
  shell.put("ladder.py", shell.right);
  REQUIRE(shell
              .run("mkdir class && cmake -E tar cf class/a.tar ladder.py && cmake -E tar czf "
                   "class/b.tar.gz ladder.py && "
                   "cmake -E tar cjf class/c.tar.bz2 ladder.py && cmake -E tar cJf class/d.tar.xz "
                   "ladder.py && "
                   "cmake -E tar cf class/e.tar.zst --zstd ladder.py && cmake -E tar cf class/f.7z "
                   "--format=7zip ladder.py")
              .code == 0);
  // A stored file in the format of RAR 4, since no free program writes one.
  shell.put("rar.py", R"(import struct, zlib
def block(body): return struct.pack('<H', zlib.crc32(body) & 0xffff) + body
text, name = open('ladder.py', 'rb').read(), b'ladder.py'
head = struct.pack('<BHHIIBIIBBHI', 0x74, 0x8000, 32 + len(name), len(text), len(text), 3, zlib.crc32(text), 0x21, 20, 0x30, len(name), 0o100644)
open('class/g.rar', 'wb').write(b'Rar!\x1a\x07\x00' + block(struct.pack('<BHH6x', 0x73, 0, 13)) + block(head + name) + text + block(struct.pack('<BHH', 0x7b, 0, 7)))
)");
  REQUIRE(shell.run("python3 rar.py").code == 0);
  CHECK(shell.statuses("class") == "a ok, b ok, c ok, d ok, e ok, f ok, g ok");
}

TEST_CASE("a resubmission counts, as an eighth file, an archive or a folder") {
  const ClassShell shell;
  shell.put("canvas/a_11_900_ladder.py", "import letters\n" + shell.right);
  shell.put("canvas/a_11_901_letters-7c1d2e3f-0a1b-4c2d-8e3f-9a8b7c6d5e4f.py", "");
  shell.put("canvas/b_12_902_ladder.py", shell.wrong);
  make_zip(shell, "canvas/b_12_1000_work.zip", "'ladder.py': right");
  shell.put("canvas/c_13_903_ladder.py", shell.wrong);
  shell.put("canvas/c_LATE_13_1001_work/ladder.py", shell.right);
  CHECK(shell.statuses("canvas") == "a ok, b ok, c ok");
  shell.put("space/1-8 - A - B - Mar 9, 2026 1205 PM - ladder.py", shell.wrong);
  shell.put("space/1-8 - A - B - Mar 9, 2026 105 PM - ladder.py", shell.right);
  shell.put("space/2-8 - C - Dec 31, 2025 1159 PM - ladder.py", shell.wrong);
  shell.put("space/2-8 - C - Jan 1, 2026 1201 AM/ladder.py", shell.right);
  shell.put("space/index.html", "");
  CHECK(shell.statuses("space") == "A - B ok, C ok");
}

TEST_CASE("where it is unclear whose an entry is, the class is refused with the reason") {
  const ClassShell shell;
  const auto refusal_of = [&](const std::string& folder, const Words& files) {
    for (const std::string& file : files)
      shell.put(fmt::format("{}/{}", folder, file), shell.right);
    const Ran ran = shell.run("ladder check " + folder);
    CHECK(ran.code == 2);
    return ran.errors;
  };
  CHECK_THAT(refusal_of("one", {"a_11_900_ladder.py", "b_12_901_ladder.py", "late.py"}),
             has("an export of Canvas, but late.py does not fit"));
  CHECK_THAT(refusal_of("two", {"a.py", "a/ladder.py", "b.py"}),
             has("a.py and a are two students' work, or two attempts of one"));
  CHECK_THAT(refusal_of("three", {"a.py", "a (1).py", "b.py"}), has("a.py and a (1).py"));
}

TEST_CASE("a repository with solutions in several of its parts is one submission") {
  const ClassShell shell;
  shell.put("work/src/ladder.py", shell.right);
  shell.put("work/lib/first.py", shell.wrong);
  shell.put("work/README.md", "");
  CHECK(shell.statuses("work") == "work ok");
}

}  // namespace ladder
