// Classes with awkward names, in every layout: nobody vanishes, and no two share a row.

#include "bench/submissions/folders.hpp"
#include "bench/submissions/search.hpp"
#include "datasets/random.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

/// Some are not UTF-8: two in GBK, one in Latin-1 whose last byte is past 127, and one in Shift
/// JIS.
const Words awkward_names{"ann",
                          "Ann",
                          "ann_2026_10_04",
                          "bo_2026_10_04",
                          "hw_4_1_cy",
                          "hw_2026_1004_di",
                          "hw_2026_1004_ed",
                          "o'neil, pat",
                          "é",
                          "e\xcc\x81",
                          "j.smith",
                          "j.jones",
                          "=sum(a1)",
                          "-rf",
                          "a - b",
                          "LATE",
                          "anon",
                          "text",
                          "学生",
                          "\xd1\xa7\xc9\xfa\xbc\xd7",
                          "\xd1\xa7\xc9\xfa\xd2\xd2",
                          "andr\xe9",
                          "\x8e\x52\x93\x63",
                          "tab\there",
                          "?",
                          "jenny_env"};

struct Handed {
  std::string name;
  int number = 0;
};

/// The path of one of a student's files.
using Layout = std::string (*)(const Handed& student, const std::string& file);

int file_id(const Handed& student, const std::string& file) {
  return (10 * student.number) + (file == "ladder.py" ? 1 : 2);
}

const std::map<std::string, Layout> layouts{
    {"files",
     [](const Handed& one, const std::string& file) {
       return one.name + (file == "ladder.py" ? ".py" : ".pdf");
     }},
    {"folders", [](const Handed& one, const std::string& file) { return one.name + '/' + file; }},
    {"canvas",
     [](const Handed& one, const std::string& file) {
       // Canvas keeps only the letters of a name, so many are alike.
       std::string name = one.name;
       std::erase_if(name, [](char byte) { return byte < 'a' || byte > 'z'; });
       return fmt::format("s{}{}_{}_{}_{}", name, one.number % 3 == 0 ? "_LATE" : "", one.number,
                          file_id(one, file), file);
     }},
    {"anonymous",
     [](const Handed& one, const std::string& file) {
       return fmt::format(
           "{}anon_{}_{}_{}", one.number % 3 == 0 ? "LATE_" : "",
           one.number % 2 == 0 ? fmt::format("aB{}", one.number) : std::to_string(one.number),
           file_id(one, file), file);
     }},
    {"moodle",
     [](const Handed& one, const std::string& file) {
       return fmt::format("{}_{}_assignsubmission_file/{}", one.name, one.number, file);
     }},
    {"blackboard",
     [](const Handed& one, const std::string& file) {
       return fmt::format("HW 4_u{}_attempt_2026-10-04-21-15-07_{}", one.number, file);
     }},
    {"brightspace",
     [](const Handed& one, const std::string& file) {
       return fmt::format("{}-80551 - {} - Mar 29, 2026 1205 PM - {}", one.number, one.name, file);
     }},
    {"gradescope", [](const Handed& one, const std::string& file) {
       return fmt::format("submission_{}/{}", one.number, file);
     }}};

std::string solution_of(const Handed& student) {
  return fmt::format("def ladderLength(a, b, c): return {}\n", student.number);
}

/// As Windows may write it: the names in no stated code page, and perhaps with backslashes.
void zip_class(const Shell& shell, bool with_backslashes) {
  write_file(shell / "zip.py", R"(import os, sys, zipfile
class Raw(zipfile.ZipInfo):
    def _encodeFilenameFlags(self): return os.fsencode(self.filename).replace(b'/', sys.argv[1].encode()), 0
with zipfile.ZipFile('class.zip', 'w') as made:
    for folder, _, names in os.walk('class'):
        for path in (os.path.join(folder, name) for name in names):
            entry = Raw(os.path.relpath(path, 'class'))
            entry.create_system = 0
            made.writestr(entry, open(path, 'rb').read())
)");
  REQUIRE(shell.run(with_backslashes ? "python3 zip.py '\\'" : "python3 zip.py /").code == 0);
}

void everyone_is_accounted_for(const std::string& layout, std::uint64_t seed) {
  Random random(seed);
  Words names = awkward_names;
  random.shuffle(names);
  names.resize(random.between(2, 12));
  const Shell shell;
  std::multiset<std::string> wanted;
  std::string metadata;
  for (int number = 1000; const std::string& name : names) {
    const Handed student{name, ++number};
    write_file(shell / "class" / layouts.at(layout)(student, "ladder.py"), solution_of(student));
    if (random.one_in(2))
      write_file(shell / "class" / layouts.at(layout)(student, "report.pdf"), "");
    if (layout == "folders" && random.one_in(3))
      write_file(shell / "class" / name / "pyvenv.cfg", "");
    metadata +=
        fmt::format("submission_{}:\n  :submitters:\n  - :name: Namesake {}\n", number, number % 2);
    wanted.insert(solution_of(student));
  }
  Words strays{".DS_Store", "notes.txt", "venv/pyvenv.cfg"};
  strays.resize(random.below(4));
  for (const std::string& stray : strays) write_file(shell / "class" / stray, "");
  if (layout == "gradescope") write_file(shell / "class/submission_metadata.yml", metadata);
  const bool is_zipped = random.one_in(2);
  if (is_zipped) zip_class(shell, random.one_in(2));

  const Search search{.base = shell.path()};
  const std::string argument = is_zipped ? "class.zip" : "class";
  Collector collector(search, {argument});
  std::multiset<std::string> found;
  std::multiset<std::string> entries;
  std::set<std::string> labels;
  std::set<std::string> keys;
  for (const Submission& submission : collector.collect(argument)) {
    found.insert(submission.trouble.ok() ? read_file(submission.file) : submission.trouble.detail);
    for (const fs::path& path : submission.origin.paths)
      entries.insert(display_name(path.filename()));
    CHECK(labels.insert(submission.origin.student).second);
    CHECK(keys.insert(submission.origin.enrolment.key.empty() ? submission.name
                                                              : submission.origin.enrolment.key)
              .second);
  }
  CHECK(found == wanted);
  for (const std::string& left_out : collector.left_out())
    entries.insert(fs::path(left_out).filename());
  std::multiset<std::string> handed_in;
  for (const std::string& name : FileTree().names_in(shell / "class"))
    handed_in.insert(display_name(name));
  CHECK(entries == handed_in);
}

}  // namespace

TEST_CASE(
    "each entry of a class is in exactly one row or is named as left out, whatever the names") {
  for (const auto& [layout, path_of] : layouts) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      INFO(layout << ", seed " << seed);
      everyone_is_accounted_for(layout, seed);
    }
  }
}

}  // namespace ladder
