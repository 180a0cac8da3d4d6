#include "bench/submissions/search.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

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

/// Students whose names look alike are told apart by their ids, or else by a number.
void make_names_distinct(Roster& roster) {
  std::map<std::string, int> uses;
  for (Student& student : roster) ++uses[student.name = escaped(student.name)];
  std::set<std::string> taken;
  for (Student& student : roster) {
    if (uses[student.name] > 1 && !student.enrolment.id.empty())
      student.name += fmt::format(" ({})", escaped(student.enrolment.id));
    const std::string plain = student.name;
    for (int use = 2; !taken.insert(student.name).second; ++use)
      student.name = fmt::format("{} ({})", plain, use);
  }
}

bool is_revision(const std::string& argument, const fs::path& base) {
  return argument.find(':') != std::string::npos && !fs::exists(base / argument);
}

}  // namespace

/// A folder that an argument led to.
struct Collector::Opened {
  fs::path path;
  fs::path shown;
  fs::path argument;  ///< Leads here again: this folder, or the archive that it is in.
  std::vector<std::shared_ptr<TemporaryFolder>> unpacked;
  std::set<fs::path> not_unpacked;

  /// Moves to this entry, or into it if it is an archive.
  void enter(const fs::path& entry, const fs::path& as) {
    if (unpacked.empty()) argument = as;
    path = entry;
    shown = as;
    if (!is_archive(entry)) return;
    path = unpacked.emplace_back(std::make_shared<TemporaryFolder>())->path();
    try {
      Allowance allowance{1024 * mebibyte};
      not_unpacked = unpack(entry, path, allowance, is_clutter);
    } catch (const InputError& error) {
      throw InputError("{}: {}", display_name(as), error.what());
    }
  }
};

Collector::Collector(const Search& search, const Words& arguments) : search_(search) {
  for (const Words* words : {&arguments, &search.named_with}) {
    for (const std::string& argument : *words) {
      const fs::path path = is_revision(argument, search.base)
                                ? working_path_of(argument, search.base)
                                : search.base / argument;
      named_together_.push_back(
          in_real_folder((fs::absolute(path) / "").lexically_normal().parent_path()));
    }
  }
}

std::vector<Submission> Collector::collect(const std::string& argument) {
  const fs::path path = search_.base / argument;
  if (is_revision(argument, search_.base)) {
    Submission submission = named(argument, argument);
    submission.withheld = named_together_;
    open_revision(argument, search_.base, submission);
    if (submission.reach == Reach::beside && !search_.is_trusted)
      submission.reach = search_.reach_of_a_file;
    return {submission};
  }
  if (!fs::exists(path)) throw InputError("{}: no such file or folder", display_name(path));
  if (fs::is_directory(path) || is_archive(path)) return of_folder(path, argument);
  if (is_code(path) || ::access(path.c_str(), R_OK) != 0) return {of_file(path, argument)};
  throw InputError(
      "{}: not a file in any of {}, nor an executable; in another language, build it first",
      display_name(path), language_names());
}

void Collector::require_students() const {
  for (const std::string& student : search_.students) {
    if (students_seen_.empty()) throw InputError("--student is for a class, and none is named");
    if (std::ranges::count(students_seen_, student) == 0)
      unknown_name("student", student, {students_seen_.begin(), students_seen_.end()});
  }
}

Submission Collector::named(const fs::path& shown, const fs::path& argument) const {
  return {.name = display_name(shown),
          .origin = {.paths = {search_.base / shown}},
          .arguments = {as_argument(argument)},
          .assignment = search_.assignment,
          .is_trusted = search_.is_trusted,
          .variant = search_.variant};
}

Submission Collector::of_file(const fs::path& file, const fs::path& shown) const {
  Submission submission = named(shown, shown);
  submission.file = in_real_folder(file);
  submission.folder = submission.file.parent_path();
  submission.shown_folder = file.parent_path();
  submission.withheld = named_together_;
  // A trusted solver can read its neighbours, so they are part of what it is made of.
  submission.reach = search_.is_trusted ? Reach::beside : search_.reach_of_a_file;
  if (::access(file.c_str(), R_OK) != 0)
    submission.trouble = {Status::unjudged, "Ladder may not read " + display_name(shown)};
  return submission;
}

std::vector<Submission> Collector::of_folder(const fs::path& path, const fs::path& shown) {
  Opened folder;
  folder.enter(path, shown);
  const Opened outermost = folder;
  std::optional<Roster> roster;
  // Archives and exports often wrap all that they have in one more folder.
  while (!search_.is_one &&
         !(roster = read_export(folder.path, folder.shown, search_.assignment))) {
    const Paths entries = contents_of(folder.path);
    constexpr std::size_t most_archives = 3;  // An archive can hold itself.
    if (entries.size() != 1 || fs::is_symlink(entries[0]) ||
        folder.unpacked.size() == most_archives ||
        !(fs::is_directory(entries[0]) || is_archive(entries[0])) ||
        (search_.is_class && folder.unpacked.empty() &&
         !read_export(entries[0], folder.shown / entries[0].filename(), search_.assignment)))
      break;
    folder.enter(entries[0], folder.shown / entries[0].filename());
  }
  if (!roster && (search_.is_class ||
                  (!search_.is_one && is_class(folder.path, folder.shown, search_.assignment))))
    roster = roster_of(folder.path, folder.shown, search_.assignment);
  if (roster) return of_class(std::move(*roster), folder);

  Submission submission = named(shown, shown);
  submission.arguments.emplace_back("--one");
  submission.withheld = named_together_;
  open(submission, {{outermost.path}}, outermost, shown);
  if (!submission.trouble.ok() && !submission.trouble.is_of_the_surroundings() && !search_.is_one)
    throw InputError("{}: {}", display_name(shown), submission.trouble.detail);
  return {submission};
}

std::vector<Submission> Collector::of_class(Roster roster, const Opened& folder) {
  if (roster.empty())
    throw InputError("{}: this class has no submission", display_name(folder.shown));
  make_names_distinct(roster);
  std::vector<Submission> submissions;
  for (const Student& student : roster) {
    students_seen_.push_back(student.name);
    if (!search_.students.empty() && std::ranges::count(search_.students, student.name) == 0)
      continue;
    Submission submission = of_student(student, folder);
    const bool has_no_code =
        !submission.trouble.ok() && !submission.trouble.is_of_the_surroundings();
    if (search_.needs_code && has_no_code) {
      left_out_.push_back(submission.name);
    } else {
      submissions.push_back(std::move(submission));
    }
  }
  Paths others = entries_left_out(folder.path, roster);
  std::ranges::copy_if(folder.not_unpacked, std::back_inserter(others),
                       [&](const fs::path& path) { return path.parent_path() == folder.path; });
  for (const fs::path& other : others)
    left_out_.push_back(display_name(folder.shown / other.filename()));
  return submissions;
}

Submission Collector::of_student(const Student& student, const Opened& folder) const {
  const bool is_exported = !student.enrolment.key.empty();
  const fs::path shown =
      folder.shown / (is_exported ? fs::path(boost::replace_all_copy(student.name, "/", "_"))
                                  : student.uploads[0].path.filename());
  Submission submission = named(shown, folder.argument);
  submission.arguments.insert(submission.arguments.end(), {"--class", "--student=" + student.name});
  submission.origin = {.class_path = search_.base / folder.argument,
                       .student = student.name,
                       .enrolment = student.enrolment};
  for (const fs::path& entry : student.entries)
    submission.origin.paths.push_back(search_.base / folder.shown / entry.filename());
  open(submission, student.uploads, folder, is_exported ? "" : shown);
  if (student.has_earlier_attempt)
    submission.notes.emplace_back("This is the last attempt. Earlier ones were passed over.");
  return submission;
}

/// A folder with only one source file goes by that file's name.
void Collector::open(Submission& submission, const std::vector<Upload>& uploads,
                     const Opened& folder, const fs::path& shown) const {
  submission.unpacked = folder.unpacked;
  open_uploads(uploads, submission);
  if (shown.empty()) return;
  const bool is_loose = !fs::is_directory(uploads[0].path) && !is_archive(uploads[0].path);
  submission.shown_folder = search_.base / (is_loose ? shown.parent_path() : shown);
  if (fs::is_directory(uploads[0].path) && submission.trouble.ok() && submission.notes.empty())
    submission.name = display_name(shown / submission.file.lexically_relative(submission.folder));
}

}  // namespace ladder
