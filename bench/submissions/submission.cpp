#include "bench/submissions/submission.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "bench/submissions/entry_points.hpp"
#include "bench/submissions/folders.hpp"
#include "bench/submissions/sources.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// Keeps those that pass the test, unless none does.
void prefer(Paths& files, const auto& test) {
  if (std::ranges::any_of(files, test)) std::erase_if(files, std::not_fn(test));
}

void prefer_unused(Paths& files) {
  if (files.size() < 2) return;
  Paths used;
  for (const fs::path& file : files)
    std::ranges::copy(files_used_by(file, files), std::back_inserter(used));
  prefer(files, [&](const fs::path& file) { return std::ranges::count(used, file) == 0; });
}

bool looks_set_aside(const fs::path& name) {
  std::string text = fold(printable(name.string(), 1000));
  std::ranges::replace_if(text, [](char byte) { return byte < 'a' || byte > 'z'; }, ' ');
  Mentions words;
  words.add(text);
  return name.stem().string().ends_with("Test") ||
         std::ranges::any_of(std::array{"old", "backup", "bak", "copy", "draft", "scratch",
                                        "starter", "skeleton", "template", "test", "tests"},
                             [&](const char* word) { return words.has_file(word); });
}

std::string names_below(const fs::path& folder, const Paths& files) {
  constexpr std::size_t most = 8;  // So many names fit in a message.
  Words names;
  for (const fs::path& file : std::span(files).first(std::min(most, files.size())))
    names.push_back(display_name(file.lexically_relative(folder)));
  if (files.size() > most) names.push_back(fmt::format("{} more", files.size() - most));
  return show_list(names);
}

/// The files that may be a solution, and that we cannot run: a notebook, another language, or code
/// that was saved as text.
Paths foreign_code(Paths files, const Assignment& assignment) {
  std::erase_if(files, [&](const fs::path& file) {
    if (is_runnable(file, assignment) || is_document(file)) return true;
    return is_incidental(file) &&
           (file.extension() != ".txt" || !speaks_of_entry(file, assignment));
  });
  return files;
}

}  // namespace

bool is_code(const fs::path& file) {
  return fs::is_regular_file(file) && (language_of(file) != nullptr || is_program(file));
}

Tools tools_of_source(const Submission& submission) {
  const Language& language = *language_of(submission.file);
  Tools tools = language.tools(submission.file);
  const std::string& compiler = submission.variant.compiler;
  if (!language.takes_flags || compiler.empty()) return tools;
  // It is run from another folder, so a path must be absolute.
  const bool is_a_path = compiler.find('/') != std::string::npos;
  tools.front().program =
      is_a_path ? std::filesystem::absolute(compiler).lexically_normal().string() : compiler;
  tools.front().package = {};
  return tools;
}

std::string language_names() {
  Words names;
  for (const Language& language : languages())
    names.push_back(language.build == nullptr ? fmt::format("{} for a whole program", language.name)
                                              : std::string(language.name));
  return fmt::to_string(fmt::join(names, ", "));
}

void choose_solution(Submission& submission) {
  const fs::path& folder = submission.folder;
  for (const fs::path& path : files_under(folder, {}, FileTree::Kind::unreadable)) {
    if (language_of(path) == nullptr && !fs::is_directory(path)) continue;
    submission.trouble = {Status::unjudged, "Ladder may not read " + names_below(folder, {path})};
    return;
  }
  const Paths all = files_under(folder);
  const auto is_solution = [&](const fs::path& file) {
    return has_entry(file, submission.assignment);
  };
  Paths code = all;
  std::erase_if(code, [&](const fs::path& file) {
    return !is_runnable(file, submission.assignment) && !is_solution(file);
  });
  if (const Paths foreign = foreign_code(all, submission.assignment);
      !foreign.empty() && std::ranges::none_of(code, is_solution) &&
      std::ranges::none_of(code, [&](const fs::path& file) {
        return !is_header(file) && (names_entry(file, submission.assignment) ||
                                    !entry_points(file, submission.assignment).empty());
      })) {
    submission.trouble = {Status::unjudged,
                          fmt::format("Ladder cannot run {}, and finds no solution in any of {}",
                                      names_below(folder, foreign), language_names()),
                          /*is_about_the_files=*/true};
    return;
  }
  if (code.empty()) {
    submission.trouble = {
        Status::build,
        fmt::format("there is no file in any of {}; {}", language_names(),
                    all.empty() ? "it is empty" : "it has " + names_below(folder, all))};
    return;
  }
  const auto depth = [](const fs::path& file) { return std::ranges::distance(file); };
  std::ranges::stable_sort(code, {}, depth);

  Paths best = code;
  prefer(best, is_solution);
  Paths passed_over = is_solution(best.front()) ? best : Paths{};
  prefer(best, [&](const fs::path& file) { return names_entry(file, submission.assignment); });
  if (passed_over.empty()) {
    prefer(best, [&](const fs::path& file) {
      return !entry_points(file, submission.assignment).empty();
    });
    prefer_unused(best);
  }
  prefer(best,
         [&](const fs::path& file) { return !looks_set_aside(file.lexically_relative(folder)); });
  prefer(best, [&](const fs::path& file) {
    return std::ranges::none_of(file.lexically_relative(folder), is_library_folder);
  });
  prefer(best,
         [&, least = depth(best.front())](const fs::path& file) { return depth(file) == least; });
  if (!passed_over.empty()) prefer_unused(best);
  if (best.size() > 1 && !passed_over.empty()) {
    submission.trouble = {
        Status::unjudged,
        fmt::format("cannot tell which of {} is the solution; leave only one, or if "
                    "this is a class, name it with --class",
                    names_below(folder, best)),
        /*is_about_the_files=*/true};
    return;
  }

  submission.file = best.front();
  std::ranges::stable_partition(
      code, [&](const fs::path& file) { return file.parent_path() == best.front().parent_path(); });
  submission.helpers = files_used_by(submission.file, code);
  std::erase_if(passed_over, [&](const fs::path& file) {
    return file == submission.file || std::ranges::count(submission.helpers, file) > 0;
  });
  if (code.size() == 1) return;
  std::string note = "The solution is " + names_below(folder, {submission.file});
  if (!submission.helpers.empty())
    note += ", which uses " + names_below(folder, submission.helpers);
  if (!passed_over.empty()) note += "; passed over: " + names_below(folder, passed_over);
  submission.notes.push_back(note + '.');
}

}  // namespace ladder
