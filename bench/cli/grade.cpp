#include <fmt/format.h>

#include "bench/cli/checking.hpp"
#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/cli/marks_folder.hpp"
#include "bench/grading/class_run.hpp"
#include "bench/report/grade/grade_report.hpp"
#include "bench/report/render.hpp"
#include "bench/results/provenance.hpp"
#include "bench/system/files.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

/// A student who has a mark is graded as a member of that class again, even if named alone.
Found find_submissions(const GradeCommand& command, const Gradebook* book) {
  Search search = command.check.conditions.search;
  search.reach_of_a_file = Reach::itself;
  Words others;
  Contestants students;
  for (const std::string& argument : command.solvers) {
    const Grade* mark = book != nullptr && std::filesystem::exists(argument) && !search.is_class
                            ? book->student_at(argument)
                            : nullptr;
    if (mark == nullptr) {
      others.push_back(argument);
      continue;
    }
    const Search one{.assignment = search.assignment,
                     .is_trusted = search.is_trusted,
                     .is_class = true,
                     .students = {mark->student}};
    students.push_back(find_contestants({book->class_of(*mark)}, one).solvers.at(0));
  }
  Found found = others.empty() ? Found{} : find_solvers(others, search);
  for (const auto& student : students) {
    const auto is_it = [&](const auto& known) { return known->info.name == student->info.name; };
    if (std::ranges::none_of(found.solvers, is_it)) found.solvers.push_back(student);
  }
  return found;
}

/// For each solver, of all that its mark depends on.
Words mark_fingerprints(const Contestants& solvers, const GradeCommand& command,
                        const CheckPlan& plan) {
  const std::string shared =
      fmt::format("{} {} {} {}", this_build().program, plan.time_limit.value_or(0),
                  plan.memory_bytes, command.budget);
  Words fingerprints;
  for (const auto& solver : solvers) {
    try {
      fingerprints.push_back(fingerprint(shared + solver->fingerprint()));
    } catch (const std::runtime_error&) {
      fingerprints.emplace_back();  // Grading it will say what cannot be read.
    }
  }
  return fingerprints;
}

/// The tables hold the whole class, so writing them after every student would take time in the
/// square of its size. The record has each mark at once.
class TableWriter {
 public:
  TableWriter(Gradebook& book, Words left_out) : book_(book), left_out_(std::move(left_out)) {}

  void write() {
    const Stopwatch writing;
    write_tables(book_, left_out_);
    pause_seconds_ = std::max(least_pause_seconds, writing.seconds() / share_of_the_run);
    since_last_ = {};
  }
  void write_if_due() {
    if (since_last_.seconds() >= pause_seconds_) write();
  }

 private:
  // Nobody reloads the page more often than this, and writing it may take only this share.
  static constexpr double least_pause_seconds = 3;
  static constexpr double share_of_the_run = 0.02;

  Gradebook& book_;
  Words left_out_;
  Stopwatch since_last_;
  double pause_seconds_ = 0;
};

Exit exit_for(const ClassTable& table) {
  Exit exit = Exit::fine;
  for (const GradeRow& row : table.rows) {
    if (row.status != Status::ok && row.status != Status::unjudged) return Exit::finding;
    if (row.status == Status::unjudged || row.growth.in_words.order == Order::unknown)
      exit = Exit::unjudged;
  }
  return exit;
}

}  // namespace

Exit run(const GradeCommand& command) {
  CheckPlan plan = make_plan(command.check);
  std::optional<Gradebook> book;
  if (!command.out.empty()) book.emplace(command.out);
  Found found = find_submissions(command, book ? &*book : nullptr);

  Words fingerprints;
  std::optional<TableWriter> tables;
  std::vector<Grade> marks(found.solvers.size());
  if (book) {
    fingerprints = mark_fingerprints(found.solvers, command, plan);
    marks = enrol(found.solvers, fingerprints, command.again, *book);
    tables.emplace(*book, found.left_out).write();
  }
  Contestants pending;
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < marks.size(); ++at) {
    if (!marks[at].fingerprint.empty()) continue;
    pending.push_back(std::move(found.solvers[at]));
    places.push_back(at);
  }
  if (const std::size_t kept = marks.size() - places.size(); kept > 0)
    note(fmt::format("Kept {}, since nothing has changed; --again grades anew.",
                     show_count(kept, "mark")));
  if (!pending.empty()) {
    plan.solver_count = pending.size();
    Assessor assessor(plan, command.budget, command.check.conditions.search.assignment.task);
    ProgressLine progress(0);
    const auto on_progress = [&](std::size_t done, std::optional<double> left,
                                 const std::string& step) {
      progress.show(fmt::format("[{}/{}] {}{}", done + 1, places.size(), time_left(left), step));
    };
    const auto on_graded = [&](std::size_t index, const Assessment& assessment) {
      const std::size_t at = places[index];
      if (book) {
        record_grade(marks[at], assessment, fingerprints[at], command.check.conditions, *book);
        tables->write_if_due();
      }
      marks[at].row = row_of(assessment);
    };
    grade_class(std::move(pending), assessor, {on_progress, on_graded});
  }

  if (tables) tables->write();

  std::vector<GradeRow> rows;
  rows.reserve(marks.size());
  for (Grade& mark : marks) rows.push_back(std::move(mark.row));
  const ClassTable table = class_table(std::move(rows), found.left_out);
  fmt::print("{}", command.json ? json_text(class_json(table)) + '\n'
                                : terminal_text(class_document(table), Depth::brief));
  if (book) {
    note(fmt::format("{} has {}: see grades.html, grades.csv and feedback/.",
                     display_name(command.out), show_count(book->marks().size(), "mark")));
    for (const char* name : {"for-canvas.csv", "for-moodle.csv"}) {
      if (std::filesystem::exists(command.out / name))
        note(fmt::format("{} is for importing the scores.", name));
    }
    for (const auto& [edited, beside] : book->diverted())
      note(fmt::format("{} was edited, and is kept. The new one is {}.", edited, beside));
  }
  return exit_for(table);
}

}  // namespace ladder
