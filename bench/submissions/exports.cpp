#include "bench/submissions/exports.hpp"

#include <algorithm>
#include <map>
#include <regex>

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "bench/languages/language.hpp"
#include "bench/submissions/entry_points.hpp"
#include "bench/submissions/folders.hpp"
#include "bench/system/archive.hpp"
#include "datasets/input_error.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// What the name of an export's entry says.
struct Label {
  std::string student;
  Enrolment enrolment;
  std::string attempt;  ///< These two sort as text.
  std::string order;
  Words names;  ///< Of its file.
};

using Parts = std::optional<Words>;

Parts parts_of(const fs::path& entry, const std::regex& pattern) {
  const std::string name = entry.filename();
  std::smatch match;
  return std::regex_match(name, match, pattern) ? Parts(Words(match.begin(), match.end()))
                                                : std::nullopt;
}

/// Canvas ends the name of a resubmitted file in -1 to -7, and after those in a UUID.
Words names_before_canvas(const std::string& given, const fs::path& entry) {
  static const std::regex ending(
      R"(-(?:\d{1,2}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})((\.tar)?\.\w+)?$)");
  if (given.empty()) return {"text.html"};
  Words names{std::regex_replace(given, ending, "$1")};
  // The "-1" may belong to a data file's own name, so that file is offered under both.
  if (names[0] != given && language_of(given) == nullptr && !is_archive(entry) &&
      !fs::is_directory(entry))
    names.push_back(given);
  return names;
}

/// name[_LATE]_user_file_File. A file's number has three digits or more, as a month's has not.
std::optional<Label> canvas_label(const fs::path& entry) {
  static const std::regex pattern(
      R"((.+?)(_LATE|_late)?_([1-9]\d*)_(?:([1-9]\d\d+)_(.+)|(?:text|link)\.html))");
  const Parts parts = parts_of(entry, pattern);
  if (!parts) return std::nullopt;
  const std::string& user = parts->at(3);
  return Label{parts->at(1),
               {"canvas " + user, "Canvas", user, !parts->at(2).empty()},
               "",
               fmt::format("{:>20}", parts->at(4)),
               names_before_canvas(parts->at(5), entry)};
}

/// [LATE_]anon_ID_file_File
std::optional<Label> anonymous_canvas_label(const fs::path& entry) {
  static const std::regex pattern(
      R"((LATE_)?anon_([A-Za-z\d]+)_(?:([1-9]\d*)_(.+)|(?:text|link)\.html))");
  const Parts parts = parts_of(entry, pattern);
  if (!parts) return std::nullopt;
  const std::string& user = parts->at(2);
  return Label{"anon_" + user,
               {"canvas anon " + user, "anonymous Canvas", user, !parts->at(1).empty()},
               "",
               fmt::format("{:>20}", parts->at(3)),
               names_before_canvas(parts->at(4), entry)};
}

/// user-folder - Name - Mar 29, 2026 1205 PM - File, or a folder of that name less the file's.
std::optional<Label> brightspace_label(const fs::path& entry) {
  static const std::regex pattern(
      R"((\d+)-\d+ - (.+?) ?- (\w{3})\w* (\d{1,2}), (\d{4}) (\d{1,2})(\d\d) ([AP])M(?: - (.+))?)");
  constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
  const Parts parts = parts_of(entry, pattern);
  if (!parts || months.find(parts->at(3)) == std::string_view::npos) return std::nullopt;
  const int hour = (std::stoi(parts->at(6)) % 12) + (parts->at(8) == "P" ? 12 : 0);
  const std::string moment =
      fmt::format("{} {:02} {:0>2} {:02}{}", parts->at(5), months.find(parts->at(3)), parts->at(4),
                  hour, parts->at(7));
  return Label{parts->at(2),
               {"brightspace " + parts->at(1), "Brightspace", parts->at(1)},
               moment,
               "",
               {parts->at(9)}};
}

/// Assignment_user_attempt_DATE_File, and a receipt for each attempt that ends in DATE.txt.
std::optional<Label> blackboard_label(const fs::path& entry) {
  static const std::regex pattern(R"(((.+?)_attempt_(\d{4}(?:-\d\d){5}))(?:_(.+)|\.txt))");
  const Parts parts = parts_of(entry, pattern);
  if (!parts) return std::nullopt;
  // Both names may have underscores, and only the receipt tells where the first ends.
  const std::string& both = parts->at(2);
  std::string user = both.substr(both.rfind('_') + 1);
  if (const fs::path receipt = entry.parent_path() / (parts->at(1) + ".txt");
      fs::is_regular_file(receipt)) {
    for_each_line(read_file(receipt), [&](std::string_view line, std::size_t /*number*/) {
      constexpr std::string_view heading = "Assignment: ";
      if (line.starts_with(heading) &&
          both.starts_with(std::string(line.substr(heading.size())) + '_'))
        user = both.substr(line.size() - heading.size() + 1);
    });
  }
  return Label{user,
               {"blackboard " + both, "Blackboard", user},
               parts->at(3),
               "",
               Words(parts->at(4).empty() ? 0 : 1, parts->at(4))};
}

/// A folder Name_id_assignsubmission_file[_], or that as the start of a file's name.
std::optional<Label> moodle_label(const fs::path& entry) {
  static const std::regex pattern(R"((.+)_(\d+)_assignsubmission_[a-z]+_?(.*))");
  const Parts parts = parts_of(entry, pattern);
  if (!parts) return std::nullopt;
  return Label{
      parts->at(1), {"moodle " + parts->at(2), "Moodle", parts->at(2)}, "", "", {parts->at(3)}};
}

using Labelled = std::vector<std::pair<Label, fs::path>>;

Student student_of(Labelled entries) {
  std::ranges::stable_sort(
      entries, {}, [](const auto& entry) { return entry.first.attempt + entry.first.order; });
  const Label& last = entries.back().first;
  Student student{last.student, last.enrolment};
  for (const auto& [label, path] : entries) {
    student.entries.push_back(path);
    if (label.attempt != last.attempt) {
      student.has_earlier_attempt = true;
      continue;
    }
    for (const std::string& name : label.names)
      student.uploads.push_back({path, name, label.order != entries.front().first.order});
  }
  return student;
}

/// Of the entries that fit. Empty if an id has two names, as when it is really a year.
Roster labelled_roster(const Paths& entries, std::optional<Label> (*label_of)(const fs::path&)) {
  std::map<std::string, Labelled> by_student;
  for (const fs::path& entry : entries) {
    const auto label = label_of(entry);
    if (!label) continue;
    Labelled& known = by_student[label->enrolment.key];
    if (!known.empty() && known.front().first.student != label->student) return {};
    known.emplace_back(*label, entry);
  }
  Roster roster;
  for (const auto& [key, labelled] : by_student) roster.push_back(student_of(labelled));
  return roster;
}

/// Names such as hw_2026_1004_alice.py fit Canvas's pattern too. They show themselves by giving one
/// "student" solutions under several names, where there is no other student or two have one number.
bool only_looks_like_canvas(const Roster& roster, const Assignment& assignment) {
  return std::ranges::any_of(roster, [&](const Student& student) {
    std::set<std::string> names;
    std::set<std::string> numbers;
    for (const fs::path& entry : student.entries) {
      const auto label = canvas_label(entry);
      if (!label ||
          (!has_entry(entry, assignment) && !is_archive(entry) && !fs::is_directory(entry)))
        continue;
      names.insert(fs::path(archive_stem(label->names.front())).stem());
      numbers.insert(label->order);
    }
    return names.size() > 1 && (roster.size() == 1 || numbers.size() < names.size());
  });
}

/// Each member of a group gets the group's folder.
Roster gradescope_roster(const fs::path& metadata) try {
  Roster roster;
  for (const auto& submission : YAML::Load(read_file(metadata))) {
    const fs::path name = fs::path(submission.first.as<std::string>()).filename();
    const bool is_there =
        !name.empty() && !is_clutter(name) && fs::exists(metadata.parent_path() / name);
    for (const YAML::Node& submitter : submission.second[":submitters"]) {
      const auto field = [&](const char* key) { return submitter[key].as<std::string>(""); };
      const std::string id = field(":sid").empty() ? field(":email") : field(":sid");
      const std::string key =
          fmt::format("gradescope {}{} {}", field(":name"), field(":sid"), field(":email"));
      Student& student = roster.emplace_back(Student{field(":name"), {key, "Gradescope", id}});
      if (!is_there) continue;
      student.uploads = {{metadata.parent_path() / name}};
      student.entries = {metadata.parent_path() / name};
    }
  }
  // Namesakes with no id have only their submissions to tell them apart.
  std::map<std::string, int> uses;
  for (const Student& student : roster) ++uses[student.enrolment.key];
  for (Student& student : roster) {
    if (uses[student.enrolment.key] > 1 && !student.entries.empty())
      student.enrolment.key += student.entries[0].filename();
  }
  return roster;
} catch (const YAML::Exception& error) {
  throw InputError("{} is not as Gradescope writes it: {}", display_name(metadata.filename()),
                   printable(error.what(), 200));
}

/// The entries that are no student's, and may yet be someone's work.
Paths strangers_among(Paths entries, const Roster& roster) {
  std::set<fs::path> known;
  for (const Student& student : roster)
    known.insert(student.entries.begin(), student.entries.end());
  std::erase_if(entries, [&](const fs::path& entry) {
    return known.contains(entry) || is_incidental(entry) || is_document(entry) ||
           entry.filename() == "index.html";
  });
  return entries;
}

void refuse_strangers(const Paths& strangers, const Roster& roster, const fs::path& shown) {
  if (strangers.empty()) return;
  throw InputError(
      "{} looks like an export of {}, but {}{} not fit it, so whose that is cannot be told. Move "
      "it out of the folder; a later command with the same --out can add it",
      display_name(shown), roster.front().enrolment.system,
      display_name(strangers.front().filename()),
      strangers.size() > 1 ? fmt::format(" and {} do", show_count(strangers.size() - 1, "other"))
                           : " does");
}

}  // namespace

std::optional<Roster> read_export(const fs::path& folder, const fs::path& shown,
                                  const Assignment& assignment) {
  const Paths entries = contents_of(folder);
  if (const fs::path metadata = folder / "submission_metadata.yml"; fs::is_regular_file(metadata)) {
    Roster roster = gradescope_roster(metadata);
    if (!roster.empty()) refuse_strangers(strangers_among(entries, roster), roster, shown);
    return roster;
  }
  for (const auto label_of :
       {moodle_label, blackboard_label, brightspace_label, anonymous_canvas_label, canvas_label}) {
    Roster roster = labelled_roster(entries, label_of);
    const Paths strangers = strangers_among(entries, roster);
    if (roster.size() <= strangers.size() ||
        (label_of == canvas_label && only_looks_like_canvas(roster, assignment)))
      continue;
    refuse_strangers(strangers, roster, shown);
    return roster;
  }
  return std::nullopt;
}

}  // namespace ladder
