#include "bench/submissions/roster.hpp"

#include <algorithm>
#include <map>
#include <regex>

#include "bench/submissions/entry_points.hpp"
#include "bench/submissions/folders.hpp"
#include "bench/submissions/sources.hpp"
#include "bench/submissions/submission.hpp"
#include "bench/system/archive.hpp"
#include "datasets/input_error.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

bool is_part_of_a_project(const fs::path& entry) {
  static const std::set<std::string> names{
      "app", "bin",  "build", "data",    "dist",   "doc", "docs",   "gradle", "inc",  "include",
      "lib", "main", "out",   "scripts", "source", "src", "target", "test",   "tests"};
  return fs::is_directory(entry) && names.contains(fold(printable(entry.filename().string())));
}

/// It is, or has, a file with an entry point.
Paths solutions_in(const fs::path& entry, const Assignment& assignment) {
  Paths files = fs::is_directory(entry) ? files_under(entry) : Paths{entry};
  std::erase_if(files, [&](const fs::path& file) { return !has_entry(file, assignment); });
  return files;
}

/// The entries beside the one solution that nothing ties to it.
Paths strangers_to(const fs::path& solution, const fs::path& folder, Paths entries) {
  Paths code = files_under(folder);
  std::erase_if(code, [](const fs::path& file) { return language_of(file) == nullptr; });
  Paths tied = files_used_by(solution, code);
  tied.push_back(solution);
  Mentions mentions;
  for (const fs::path& file : tied) mentions.add(FileTree().source_of(file));
  // A file that uses the solution is its driver or its test.
  std::ranges::copy_if(code, std::back_inserter(tied), [&](const fs::path& file) {
    return !files_used_by(file, {solution}).empty();
  });
  std::erase_if(entries, [&](const fs::path& entry) {
    const auto is_in_it = [&](const fs::path& file) { return is_within(file, entry); };
    const bool is_named_data = fs::is_directory(entry) && std::ranges::none_of(code, is_in_it) &&
                               mentions.has_file(entry.filename().string());
    return is_incidental(entry) || is_part_of_a_project(entry) || is_named_data ||
           std::ranges::any_of(tied, is_in_it);
  });
  return entries;
}

/// Entries that differ only in their extension are one student's.
std::map<std::string, Paths> by_student(const Paths& entries) {
  std::map<std::string, Paths> groups;
  for (const fs::path& entry : entries) {
    const std::string stem = is_archive(entry) ? archive_stem(entry) : entry.stem().string();
    groups[fs::is_directory(entry) ? entry.filename().string() : stem].push_back(entry);
  }
  return groups;
}

void refuse_two_attempts(const fs::path& one, const fs::path& other, const fs::path& shown) {
  throw InputError(
      "{}: cannot tell whether {} and {} are two students' work, or two attempts of one. Keep only "
      "the later, or give them names of their own",
      display_name(shown), display_name(one.filename()), display_name(other.filename()));
}

/// A browser puts "(1)" after the name of a second download.
void refuse_second_downloads(const Roster& roster, const fs::path& shown) {
  static const std::regex second(R"((.+?) ?\(\d\d?\))");
  for (const Student& student : roster) {
    std::smatch match;
    if (!std::regex_match(student.name, match, second)) continue;
    const auto first = std::ranges::find(roster, match.str(1), &Student::name);
    if (first != roster.end())
      refuse_two_attempts(first->entries.front(), student.entries.front(), shown);
  }
}

/// An archive beside a folder is taken to be what that was unpacked from.
void add_students(const std::string& stem, Paths group, const fs::path& shown,
                  const Assignment& assignment, Roster& roster) {
  const auto rest = std::ranges::stable_partition(
      group, [&](const fs::path& one) { return !solutions_in(one, assignment).empty(); });
  std::size_t leaders = group.size() - rest.size();
  const auto solutions = std::span(group).first(leaders);
  const auto file =
      std::ranges::find_if(solutions, [](const fs::path& one) { return !fs::is_directory(one); });
  for (const fs::path& other : group) {
    const bool is_solution = std::ranges::count(solutions, other) > 0;
    if (file != solutions.end() && (is_archive(other) || (is_solution && fs::is_directory(other))))
      refuse_two_attempts(*file, other, shown);
  }
  const auto is_work = [](const fs::path& one) {
    return !is_incidental(one) && !is_part_of_a_project(one);
  };
  if (leaders == 0 && std::ranges::stable_partition(group, is_work).size() < group.size())
    leaders = 1;
  if (leaders == 0) return;
  for (std::size_t at = 0; at < group.size(); ++at) {
    // Each solution is a submission, as when one program is written in two languages.
    if (at < leaders) roster.push_back({leaders > 1 ? group[at].filename().string() : stem});
    roster.back().uploads.push_back({group[at]});
    roster.back().entries.push_back(group[at]);
  }
}

}  // namespace

bool is_class(const fs::path& folder, const fs::path& shown, const Assignment& assignment) {
  const Paths entries = contents_of(folder);
  Paths holders;
  std::ranges::copy_if(entries, std::back_inserter(holders),
                       [&](const fs::path& one) { return !solutions_in(one, assignment).empty(); });
  // A project may have solutions in several of its parts, such as in src and in tests.
  const auto parts = std::ranges::stable_partition(holders, std::not_fn(is_part_of_a_project));
  if (holders.size() - parts.size() > 1 || std::ranges::count_if(entries, is_archive) > 1)
    return true;
  if (holders.empty()) return roster_of(folder, shown, assignment).size() > 1;

  const fs::path& holder = holders.front();
  // Students' files have like names, so what seems to tie two such folders together says nothing.
  const auto could_be_a_students = [](const fs::path& one) {
    return (fs::is_directory(one) && !is_part_of_a_project(one)) || is_archive(one);
  };
  if (could_be_a_students(holder) && std::ranges::count_if(entries, could_be_a_students) > 1)
    return true;
  const Paths strangers = strangers_to(solutions_in(holder, assignment).front(), folder, entries);
  if (strangers.empty()) return false;
  throw InputError(
      "{}: cannot tell whether this is one submission or a class. Only {} has a solution that can "
      "be found, and it does not use {}{}. Say which with --one or --class",
      display_name(shown), display_name(holder.filename()), display_name(strangers[0].filename()),
      strangers.size() > 1 ? " or " + show_count(strangers.size() - 1, "other") : "");
}

Roster roster_of(const fs::path& folder, const fs::path& shown, const Assignment& assignment) {
  Roster roster;
  for (const auto& [stem, group] : by_student(contents_of(folder)))
    add_students(stem, group, shown, assignment, roster);
  refuse_second_downloads(roster, shown);
  return roster;
}

Paths entries_left_out(const fs::path& folder, const Roster& roster) {
  std::set<fs::path> left;
  for (const std::string& name : FileTree().names_in(folder)) left.insert(folder / name);
  for (const Student& student : roster) {
    for (const fs::path& entry : student.entries) {
      if (left.erase(entry) == 0 && student.enrolment.system != "Gradescope")
        throw std::logic_error("two students were given " + display_name(entry.filename()));
    }
  }
  return {left.begin(), left.end()};
}

}  // namespace ladder
