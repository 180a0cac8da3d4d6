#include "bench/submissions/roster.hpp"

#include <algorithm>
#include <map>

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

bool is_any_of(const fs::path& name, std::string_view spaced_names) {
  return spaced_names.find(' ' + fold(printable(name.string())) + ' ') != std::string_view::npos;
}

bool is_part_of_a_project(const fs::path& entry) {
  return fs::is_directory(entry) && is_any_of(entry.filename(),
                                              " app bin build data dist doc docs gradle include "
                                              "lib main out scripts source src target test tests ");
}

/// Notes, data, settings and what a build leaves. Anything else might be someone's work.
bool is_incidental(const fs::path& entry) {
  return !fs::is_directory(entry) &&
         (is_header(entry) || entry.filename().string().starts_with("__") ||
          is_any_of(entry.extension(),
                    "  .ans .bat .cfg .class .cmake .csv .dat .dict .gradle .iml .in .ini .json "
                    ".jsonl .lock .log "
                    ".md .mod .o .out .pyc .sh .sum .toml .tsv .txt .xlsx .xml .yaml .yml "));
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

}  // namespace

bool is_class(const fs::path& folder, const fs::path& shown, const Assignment& assignment) {
  const Paths entries = contents_of(folder);
  Paths holders;
  std::ranges::copy_if(entries, std::back_inserter(holders),
                       [&](const fs::path& one) { return !solutions_in(one, assignment).empty(); });
  if (holders.size() > 1 || std::ranges::count_if(entries, is_archive) > 1) return true;
  if (holders.empty()) return roster_of(entries, assignment).students.size() > 1;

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
      "be "
      "found, and it does not use {}{}. Say which with --one or --class",
      display_name(shown), display_name(holder.filename()), display_name(strangers[0].filename()),
      strangers.size() > 1 ? " or " + show_count(strangers.size() - 1, "other") : "");
}

Roster roster_of(const Paths& entries, const Assignment& assignment) {
  Roster roster;
  std::map<std::string, Paths> by_stem;
  for (const fs::path& one : entries) {
    const fs::path stem = fs::is_directory(one) ? one.filename() : one.stem();
    by_stem[stem.extension() == ".tar" ? stem.stem() : stem].push_back(one);
  }
  for (auto& [stem, group] : by_stem) {
    // Each solution is a submission, as when one program is written in two languages.
    const auto rest = std::ranges::stable_partition(
        group, [&](const fs::path& one) { return !solutions_in(one, assignment).empty(); });
    auto leaders = group.size() - rest.size();
    const auto is_work = [](const fs::path& one) {
      return !is_incidental(one) && !is_part_of_a_project(one);
    };
    if (leaders == 0 && std::ranges::stable_partition(group, is_work).size() < group.size())
      leaders = 1;
    for (std::size_t at = 0; at < group.size(); ++at) {
      if (at < leaders) {
        roster.students.push_back(
            {leaders > 1 ? group[at].filename().string() : stem, "", {{group[at]}}});
      } else if (leaders > 0) {
        roster.students.back().uploads.push_back({group[at]});
      } else {
        roster.others.push_back(group[at]);
      }
    }
  }
  return roster;
}

}  // namespace ladder
