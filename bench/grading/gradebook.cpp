#include "bench/grading/gradebook.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;
using nlohmann::ordered_json;

constexpr std::string_view grades_start = R"({"format":"ladder-grades")";

bool overlap(const Words& paths, const Words& others) {
  return std::ranges::any_of(paths, [&](const fs::path& path) {
    return std::ranges::any_of(others, [&](const fs::path& other) {
      return is_within(path, other) || is_within(other, path);
    });
  });
}

}  // namespace

Gradebook::Gradebook(const fs::path& folder)
    : journal_(folder / "grades.jsonl"), folder_(fs::canonical(folder)) {
  const std::string text = journal_.text();
  const std::string name = display_name(journal_.path());
  if (!text.starts_with(grades_start.substr(0, text.size())))
    throw InputError("{}: not a record of marks; choose another --out", name);
  for_each_line(whole_lines(text), [&](std::string_view line, std::size_t number) {
    try {
      const ordered_json parsed = ordered_json::parse(line);
      if (number == 1) require_version(name, "grades format", parsed.at("version"), grades_version);
      take_in(parsed);
    } catch (const ordered_json::exception& error) {
      throw InputError("{}:{}: this line is damaged ({})", name, number,
                       printable(error.what(), 120));
    }
  });
  journal_.mend(text);
  if (whole_lines(text).empty()) append({{"format", "ladder-grades"}, {"version", grades_version}});
}

const Grade* Gradebook::student_at(const fs::path& path) const {
  const fs::path place = relative(path);
  for (const auto& [key, mark] : marks_) {
    if (!mark.student.empty() && fs::is_directory(class_of(mark)) &&
        std::ranges::any_of(mark.paths,
                            [&](const fs::path& upload) { return is_within(place, upload); }))
      return &mark;
  }
  return nullptr;
}

fs::path Gradebook::class_of(const Grade& mark) const {
  return fs::proximate(folder_ / mark.class_path);
}

Grade Gradebook::mark_of(const Contestant& solver, const std::string& stem) const {
  const Origin& origin = solver.origin;
  Grade mark{.key = origin.enrolment.key, .student = origin.student, .stem = stem};
  for (const fs::path& path : origin.paths) mark.paths.push_back(relative(path));
  if (!mark.student.empty()) mark.class_path = relative(origin.class_path);
  mark.key = printable(!origin.enrolment.key.empty()
                           ? origin.enrolment.key
                           : (mark.paths.empty() ? solver.info.name : mark.paths[0]),
                       SIZE_MAX);
  // Names that are not UTF-8 may look alike once they are printable.
  if (origin.enrolment.key.empty() && !mark.paths.empty() && mark.key != mark.paths[0])
    mark.key += fingerprint(mark.paths[0]);

  if (!origin.function.empty()) {
    // It shares its file with the first solution there, whose mark it must not replace.
    mark.key += ' ' + origin.function;
    mark.paths.clear();
  }

  for (const auto& [key, earlier] : marks_) {
    if (!replaces(mark, earlier) || (key != mark.key && earlier.student != mark.student)) continue;
    return {mark.key,     mark.paths,          mark.class_path, mark.student,
            earlier.stem, earlier.fingerprint, earlier.row,     earlier.files};
  }
  for (int use = 2; stems_.contains(fold(mark.stem)); ++use)
    mark.stem = fmt::format("{} ({})", stem, use);
  return mark;
}

// A class may have been moved, or its file graded alone before.
bool Gradebook::replaces(const Grade& mark, const Grade& earlier) const {
  if (mark.key == earlier.key) return true;
  if (earlier.student.empty()) return overlap(mark.paths, earlier.paths);
  return earlier.student == mark.student && !earlier.paths.empty() &&
         earlier.key == earlier.paths[0] && !fs::exists(folder_ / earlier.class_path);
}

void Gradebook::record(const Grade& mark) {
  Words replaced;
  for (const auto& [key, earlier] : marks_) {
    if (key != mark.key && replaces(mark, earlier)) replaced.push_back(key);
  }
  append({{"key", mark.key},
          {"replaces", replaced},
          {"paths", mark.paths},
          {"class", mark.class_path},
          {"student", mark.student},
          {"stem", mark.stem},
          {"fingerprint", mark.fingerprint},
          {"row", mark.row},
          {"files", mark.files}});
}

void Gradebook::write(const fs::path& name, const std::string& text) {
  const std::string wanted = fingerprint(text);
  fs::path place = name;
  for (int edited = 1; fs::exists(folder_ / place); ++edited) {
    const std::string found = fingerprint(read_file(folder_ / place));
    const Words& ours = written_[place];
    if (found == wanted) return;
    if (std::ranges::count(ours, found) > 0) break;
    if (!ours.empty() && ours.back() == wanted) return;  // They edited this very text.
    place = name;
    place.replace_extension(fmt::format("new{}{}", edited == 1 ? "" : std::to_string(edited),
                                        name.extension().string()));
  }
  if (place != name) diverted_[name] = place;
  // Recorded first, so that the file is known for ours wherever this is interrupted.
  append({{"wrote", place.string()}, {"fingerprint", wanted}});
  write_file(folder_ / place, text);
}

void Gradebook::remove(const fs::path& name) {
  if (fs::is_regular_file(folder_ / name) &&
      std::ranges::count(written_[name], fingerprint(read_file(folder_ / name))) > 0)
    fs::remove(folder_ / name);
}

std::string Gradebook::relative(const fs::path& path) const {
  std::error_code error;
  // Only its folder is resolved, so that two students' links to one file stay two.
  const fs::path plain = (fs::absolute(path) / "").lexically_normal().parent_path();
  return (fs::weakly_canonical(plain.parent_path(), error) / plain.filename())
      .lexically_proximate(folder_);
}

void Gradebook::append(const ordered_json& line) {
  const std::string text = line.dump(-1, ' ', false, ordered_json::error_handler_t::replace);
  journal_.append(text + '\n');
  take_in(ordered_json::parse(text));
}

void Gradebook::take_in(const ordered_json& line) {
  if (line.contains("wrote")) written_[line["wrote"]].push_back(line.at("fingerprint"));
  if (!line.contains("key")) return;
  for (const ordered_json& key : line.at("replaces")) marks_.erase(key.get<std::string>());
  marks_[line["key"]] = {line["key"],        line.at("paths"), line.at("class"),
                         line.at("student"), line.at("stem"),  line.at("fingerprint"),
                         line.at("row"),     line.at("files")};
  stems_.insert(fold(line["stem"].get<std::string>()));
}

}  // namespace ladder
