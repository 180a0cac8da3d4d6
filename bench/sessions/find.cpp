#include "bench/sessions/find.hpp"

#include <fmt/ranges.h>

#include "bench/sessions/built_in.hpp"
#include "bench/sessions/user_solver.hpp"
#include "bench/submissions/folders.hpp"
#include "bench/submissions/revision.hpp"
#include "bench/submissions/roster.hpp"
#include "bench/submissions/uploads.hpp"
#include "bench/system/archive.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// The link that a user names is not followed, so that what lies beside it is what they see.
fs::path in_real_folder(const fs::path& path) {
  return fs::weakly_canonical(fs::absolute(path).parent_path()) / path.filename();
}

/// A folder that an argument led to.
struct Opened {
  fs::path path;
  fs::path shown;
  fs::path argument;  ///< Leads here again: this folder, or the archive that it is in.
  std::vector<std::shared_ptr<TemporaryFolder>> unpacked;

  /// Moves to this entry, or into it if it is an archive.
  void enter(const fs::path& entry, const fs::path& as) {
    if (unpacked.empty()) argument = as;
    path = entry;
    shown = as;
    if (!is_archive(entry)) return;
    path = unpacked.emplace_back(std::make_shared<TemporaryFolder>())->path();
    try {
      Allowance allowance{1024 * mebibyte};
      unpack(entry, path, allowance, is_clutter);
    } catch (const InputError& error) {
      throw InputError("{}: {}", display_name(as), error.what());
    }
  }
};

/// Students of one name are told apart by their ids, or else by a number.
void make_names_distinct(std::vector<Student>& students) {
  std::map<std::string, int> uses;
  for (Student& student : students) ++uses[student.name = printable(student.name, 500)];
  std::map<std::string, int> seen;
  for (Student& student : students) {
    if (uses[student.name] > 1 && !student.id.empty())
      student.name +=
          fmt::format(" ({})", printable(trim(student.id.substr(student.id.find(' ')))));
    if (const int use = ++seen[student.name]; use > 1) student.name += fmt::format(" ({})", use);
  }
}

class Collector {
 public:
  Collector(const Search& search, const Words& arguments) : search_(search) {
    for (const std::string& argument : arguments) {
      std::error_code missing;
      if (search.keeps_apart && fs::is_regular_file(search.base / argument, missing))
        named_files_.push_back(in_real_folder(search.base / argument));
    }
  }

  Found found;
  Words students_seen;

  void add(std::shared_ptr<Contestant> next) {
    const auto is_next = [&](const auto& known) { return known->info.name == next->info.name; };
    if (std::ranges::none_of(found.solvers, is_next)) found.solvers.push_back(std::move(next));
  }

  void add_argument(const std::string& argument) {
    const fs::path path = search_.base / argument;
    const bool is_name = std::ranges::count(built_in_solvers(), argument, &SolverKind::name) > 0;
    if (!fs::exists(path) && argument.find(':') != std::string::npos) {
      Submission submission = named(argument, argument);
      open_revision(argument, search_.base, submission);
      add(user_contestant(std::move(submission)));
    } else if (is_name ||
               (!fs::exists(path) && argument.find_first_of("./") == std::string::npos)) {
      add(built_in_contestant(find_solver(argument)));
    } else if (!fs::exists(path)) {
      throw InputError("{}: no such file or folder", display_name(path));
    } else if (fs::is_directory(path) || is_archive(path)) {
      add_folder(path, argument);
    } else if (is_code(path)) {
      add_file(path, argument);
    } else {
      throw InputError(
          "{}: not a file in any of {}, nor an executable; in another language, build it first",
          display_name(path), language_names());
    }
  }

 private:
  [[nodiscard]] Submission named(const fs::path& shown, const fs::path& argument) const {
    return {.name = display_name(shown),
            .origin = {.paths = {search_.base / shown}},
            .arguments = {as_argument(argument)},
            .assignment = search_.assignment,
            .is_trusted = search_.is_trusted};
  }

  void add_file(const fs::path& file, const fs::path& shown) {
    Submission submission = named(shown, shown);
    submission.file = in_real_folder(file);
    submission.folder = submission.file.parent_path();
    submission.shown_folder = file.parent_path();
    submission.withheld = named_files_;
    submission.reach = Reach::beside;
    if (::access(file.c_str(), R_OK) != 0)
      submission.trouble = {Status::unjudged, "Ladder may not read " + display_name(shown)};
    if (search_.is_one_to_a_file || !submission.trouble.ok())
      return add(user_contestant(std::move(submission)));
    for (auto& solver : user_contestants(submission)) add(std::move(solver));
  }

  void add_folder(const fs::path& path, const fs::path& shown) {
    Opened folder;
    folder.enter(path, shown);
    const Opened outermost = folder;
    std::optional<Roster> roster;
    // Archives and exports often wrap all that they have in one more folder.
    while (!search_.is_one && !(roster = read_export(folder.path))) {
      const Paths entries = contents_of(folder.path);
      constexpr std::size_t most_archives = 3;
      if (entries.size() != 1 || fs::is_symlink(entries[0]) ||
          folder.unpacked.size() == most_archives ||
          !(fs::is_directory(entries[0]) || is_archive(entries[0])) ||
          (search_.is_class && folder.unpacked.empty() && !read_export(entries[0])))
        break;
      folder.enter(entries[0], folder.shown / entries[0].filename());
    }
    if (roster) {
      // Whatever was put beside an export's entries may be a late student's work.
      Roster late = roster_of(roster->others, search_.assignment);
      std::ranges::move(late.students, std::back_inserter(roster->students));
      add_class({std::move(roster->students), std::move(late.others)}, folder);
    } else if (search_.is_class ||
               (!search_.is_one && is_class(folder.path, folder.shown, search_.assignment))) {
      add_class(roster_of(contents_of(folder.path), search_.assignment), folder);
    } else {
      Submission submission = named(shown, shown);
      submission.arguments.emplace_back("--one");
      open(submission, {{outermost.path}}, outermost, shown);
      if (!submission.trouble.ok() && !submission.trouble.is_of_the_surroundings() &&
          !search_.is_one)
        throw InputError("{}: {}", display_name(shown), submission.trouble.detail);
      add(user_contestant(std::move(submission)));
    }
  }

  void add_class(Roster roster, const Opened& folder) {
    if (roster.students.empty())
      throw InputError("{}: this class has no submission", display_name(folder.shown));
    make_names_distinct(roster.students);
    for (const Student& student : roster.students) {
      students_seen.push_back(student.name);
      if (search_.students.empty() || std::ranges::count(search_.students, student.name) > 0)
        add_student(student, folder);
    }
    for (const fs::path& other : roster.others)
      found.left_out.push_back(display_name(folder.shown / other.filename()));
  }

  void add_student(const Student& student, const Opened& folder) {
    const bool is_exported = !student.id.empty();
    const fs::path shown = folder.shown / (is_exported ? fs::path(student.name).relative_path()
                                                       : student.uploads[0].path.filename());
    Submission submission = named(shown, folder.argument);
    submission.arguments.insert(submission.arguments.end(),
                                {"--class", "--student=" + student.name});
    submission.origin = {
        .class_path = search_.base / folder.argument, .student = student.name, .id = student.id};
    for (const Upload& upload : student.uploads)
      submission.origin.paths.push_back(search_.base / folder.shown / upload.path.filename());
    open(submission, student.uploads, folder, is_exported ? "" : shown);
    if (search_.needs_code && !submission.trouble.ok() &&
        !submission.trouble.is_of_the_surroundings()) {
      found.left_out.push_back(submission.name);
    } else {
      add(user_contestant(std::move(submission)));
    }
  }

  /// A folder with only one source file goes by that file's name.
  void open(Submission& submission, const std::vector<Upload>& uploads, const Opened& folder,
            const fs::path& shown) const {
    submission.unpacked = folder.unpacked;
    open_uploads(uploads, submission);
    if (shown.empty()) return;
    const bool is_loose = !fs::is_directory(uploads[0].path) && !is_archive(uploads[0].path);
    submission.shown_folder = search_.base / (is_loose ? shown.parent_path() : shown);
    if (fs::is_directory(uploads[0].path) && submission.trouble.ok() && submission.notes.empty())
      submission.name = display_name(shown / submission.file.lexically_relative(submission.folder));
  }

  const Search& search_;
  Paths named_files_;
};

}  // namespace

Found find_contestants(const std::vector<std::string>& arguments, const Search& search) {
  Collector collector(search, arguments);
  if (arguments.empty()) {
    for (const SolverKind& kind : built_in_solvers()) collector.add(built_in_contestant(kind));
  }
  for (const std::string& argument : arguments) collector.add_argument(argument);
  const Words& seen = collector.students_seen;
  for (const std::string& student : search.students) {
    if (seen.empty()) throw InputError("--student is for a class, and none is named");
    if (std::ranges::count(seen, student) == 0)
      unknown_name("student", student, {seen.begin(), seen.end()});
  }
  if (collector.found.solvers.empty())
    throw InputError("{}: there is no file in any of {}", display_name(arguments[0]),
                     language_names());
  return std::move(collector.found);
}

std::string left_out_note(const Found& found) {
  if (found.left_out.empty()) return {};
  return fmt::format("Left out, as no solution in {}: {}.", language_names(),
                     fmt::join(found.left_out, ", "));
}

}  // namespace ladder
