#include "bench/grading/gradebook.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/grading/stored_marks.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;
using nlohmann::ordered_json;

constexpr std::string_view grades_start = R"({"format":"ladder-grades")";

ordered_json line_of(const Grade& mark, const Words& replaced) {
  return {{"key", mark.key},
          {"replaces", replaced},
          {"paths", mark.paths},
          {"class", mark.class_path},
          {"student", mark.student},
          {"system", mark.system},
          {"id", mark.id},
          {"solution", mark.solution},
          {"stem", mark.stem},
          {"fingerprint", mark.fingerprint},
          {"row", row_json(mark.row)},
          {"files", mark.files}};
}

std::string text_of(const ordered_json& line) {
  return line.dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

/// Marks were once stored with no system or id. Where those matter, the key has them.
void take_id_from_key(Grade& mark) {
  for (const std::string system : {"Canvas", "Moodle", "Blackboard", "Gradescope"}) {
    if (mark.student.empty() || !mark.key.starts_with(fold(system) + ' ')) continue;
    mark.system = system;
    if (system != "Canvas" && system != "Moodle") continue;
    mark.id = mark.key.substr(system.size() + 1);
    mark.row.id = mark.id;
  }
}

}  // namespace

Gradebook::Gradebook(const fs::path& folder)
    : journal_(folder / "grades.jsonl"), folder_(fs::canonical(folder)) {
  const std::string text = journal_.text();
  const std::string name = display_name(journal_.path());
  if (!text.starts_with(grades_start.substr(0, text.size())))
    throw InputError("{}: not a record of marks; choose another --out", name);
  for_each_line(whole_lines(text), [&](std::string_view line, std::size_t number) {
    const ordered_json parsed = ordered_json::parse(line, nullptr, /*allow_exceptions=*/false);
    if (const std::string fault = fault_in_line(parsed); !fault.empty()) {
      throw InputError(
          "{}:{}: this line was edited or is damaged: {}. Undo that, or delete the line. To change "
          "a mark, edit grades.csv",
          name, number, fault);
    }
    if (number == 1) require_version(name, "grades format", parsed.at("version"), grades_version);
    take_in(parsed);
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

std::string Gradebook::unused_stem(const std::string& stem) const {
  std::string unused = stem;
  for (int use = 2; stems_.contains(fold(unused)); ++use)
    unused = fmt::format("{} ({})", stem, use);
  return unused;
}

void Gradebook::record(const Grade& mark, const Words& replaced) {
  const ordered_json line = line_of(mark, replaced);
  const auto earlier = marks_.find(mark.key);
  if (earlier == marks_.end() || text_of(line_of(earlier->second, {})) != text_of(line))
    append(line);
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
  return escaped((fs::weakly_canonical(plain.parent_path(), error) / plain.filename())
                     .lexically_proximate(folder_)
                     .string());
}

void Gradebook::append(const ordered_json& line) {
  const std::string text = text_of(line);
  journal_.append(text + '\n');
  take_in(ordered_json::parse(text));
}

void Gradebook::take_in(const ordered_json& line) {
  if (line.contains("wrote")) written_[line["wrote"]].push_back(line.at("fingerprint"));
  if (!line.contains("key")) return;
  for (const ordered_json& key : line.at("replaces")) marks_.erase(key.get<std::string>());
  Grade& mark = marks_[line["key"]] = {.key = line["key"],
                                       .paths = line["paths"],
                                       .class_path = line["class"],
                                       .student = line["student"],
                                       .system = line.value("system", ""),
                                       .id = line.value("id", ""),
                                       .solution = line.value("solution", ""),
                                       .stem = line["stem"],
                                       .fingerprint = line["fingerprint"],
                                       .row = row_in(line["row"]),
                                       .files = line["files"]};
  if (!line.contains("system")) take_id_from_key(mark);
  stems_.insert(fold(line["stem"].get<std::string>()));
}

}  // namespace ladder
