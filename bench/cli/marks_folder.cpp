#include "bench/cli/marks_folder.hpp"

#include <fmt/format.h>

#include "bench/grading/matching.hpp"
#include "bench/report/grade/grade_report.hpp"
#include "bench/report/grade/gradebook_files.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/render.hpp"
#include "bench/system/files.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// Each submission's path below the folder that holds them all, as one file name.
Words feedback_stems(const Contestants& solvers) {
  Paths paths;
  for (const auto& solver : solvers)
    paths.push_back((fs::absolute(solver->info.name) / "").lexically_normal().parent_path());
  fs::path common = paths.front().parent_path();
  for (const fs::path& path : paths) {
    while (!is_within(path.parent_path(), common)) common = common.parent_path();
  }
  Words stems;
  for (const fs::path& path : paths) {
    std::string stem = path.lexically_relative(common);
    std::ranges::replace(stem, '/', '_');
    std::erase(stem, '\\');  // Of an escaped byte. Windows has none in its names.
    stems.push_back(shortened(stem.starts_with('.') ? '_' + stem : stem, 100));
  }
  return stems;
}

std::string cases_name(const Grade& mark) {
  return fmt::format("feedback/{}.cases.jsonl", mark.stem);
}

/// In place of the last such note.
void note_on_its_age(Grade& mark, const std::string& why) {
  const std::string opening = "This mark is from an earlier run";
  Words& notes = mark.row.notes;
  std::erase_if(notes, [&](const std::string& note) { return note.starts_with(opening); });
  notes.push_back(opening + why);
}

/// All that bears on a verdict, each with a space after it.
std::string options_to_replay(const SolverArguments& conditions) {
  const Assignment& assignment = conditions.search.assignment;
  const Variant& variant = conditions.search.variant;
  std::string options;
  const auto add = [&](const std::string& option, const std::string& value) {
    if (!value.empty()) options += shell_quoted(option + '=' + value) + ' ';
  };
  if (assignment.task) add("--task", assignment.task->name);
  add("--entry", assignment.entry);
  add("--cxx", variant.compiler);
  add("--cxxflags", variant.flags);
  if (conditions.time_limit) add("--time-limit", fmt::to_string(*conditions.time_limit));
  if (conditions.memory_limit_mib)
    add("--memory-limit", fmt::to_string(*conditions.memory_limit_mib));
  return options;
}

void write_feedback(const Grade& mark, Gradebook& book) {
  for (const auto& [name, text] : mark.files) book.write(name, text);
  if (!mark.files.contains(cases_name(mark))) book.remove(cases_name(mark));
}

}  // namespace

std::vector<Grade> enrol(const Contestants& solvers, const Words& fingerprints, bool again,
                         Gradebook& book) {
  const Words stems = feedback_stems(solvers);
  std::vector<Grade> marks;
  for (auto& [mark, replaced] : match_marks(solvers, book)) {
    const std::size_t at = marks.size();
    const GradeRow blank =
        row_of(unassessed(*solvers[at], {Status::unjudged, "it has not been graded yet"}));
    if (const bool is_new = mark.stem.empty(); is_new) {
      mark.row = blank;
      mark.stem = book.unused_stem(stems[at]);
    } else if (!mark.fingerprint.empty() && (again || mark.fingerprint != fingerprints[at])) {
      note_on_its_age(mark, ", and is to be replaced.");
      mark.fingerprint.clear();
    }
    mark.row.name = blank.name;
    mark.row.student = blank.student;
    mark.row.id = blank.id;
    mark.row.is_late = blank.is_late;
    book.record(mark, replaced);
    marks.push_back(std::move(mark));
  }
  for (const auto& [key, mark] : book.marks()) write_feedback(mark, book);
  return marks;
}

void record_grade(Grade& mark, const Assessment& assessment, const std::string& fingerprint,
                  const SolverArguments& conditions, Gradebook& book) {
  const Outcome& outcome = assessment.marks.overall.outcome;
  if (outcome.is_of_the_surroundings() && mark.row.status != Status::unjudged) {
    note_on_its_age(mark, ", since it could not be graded again: " + gist_of(outcome.detail));
    return book.record(mark);
  }
  // A build may fail for a header or a package that the system lacks, and is quick to try again.
  const bool is_kept = outcome.status != Status::unjudged && assessment.has_loaded;
  mark.fingerprint = is_kept ? fingerprint : "";
  mark.row = row_of(assessment);
  std::string text = terminal_text(feedback_document(assessment), Depth::brief);
  mark.files = {{fmt::format("gradescope/{}/results.json", mark.stem),
                 json_text(gradescope_json(assessment, text)) + '\n'}};
  for (const CheckResult& fault : assessment.marks.faults) {
    if (fault.counterexample && fault.counterexample->replays)
      mark.files[cases_name(mark)] += cases_text(fault.counterexample->cases);
  }
  if (mark.files.contains(cases_name(mark))) {
    const CheckResult& overall = assessment.marks.overall;
    text += fmt::format(
        "\nTo run these cases again:\n  ladder check YOUR_SOLUTION {}--rules {} --cases {}\n",
        options_to_replay(conditions), to_string(overall.rules.value_or(RuleSet::listed)),
        shell_quoted(as_argument(fs::path(cases_name(mark)).filename())));
  }
  mark.files[fmt::format("feedback/{}.txt", mark.stem)] = text;
  book.record(mark);
  write_feedback(book.marks().at(mark.key), book);
}

void write_tables(Gradebook& book, const Words& left_out) {
  std::vector<GradeRow> rows;
  std::map<std::string, std::vector<GradeRow>> by_system;
  for (const auto& [key, mark] : book.marks()) {
    rows.push_back(mark.row);
    by_system[mark.system].push_back(mark.row);
  }
  if (by_system.contains("Canvas")) book.write("for-canvas.csv", canvas_csv(by_system["Canvas"]));
  if (by_system.contains("Moodle")) book.write("for-moodle.csv", moodle_csv(by_system["Moodle"]));
  const ClassTable table = class_table(std::move(rows), left_out);
  book.write("grades.csv", gradebook_csv(table.rows));
  book.write("grades.html", document_page(class_document(table)));
}

}  // namespace ladder
