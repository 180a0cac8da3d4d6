#include "bench/submissions/exports.hpp"

#include <algorithm>
#include <map>
#include <regex>

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "bench/languages/language.hpp"
#include "bench/submissions/folders.hpp"
#include "bench/system/archive.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// What the name of an export's entry says.
struct Label {
  std::string student;
  std::string id;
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

/// name[_LATE]_user_file_File[-1].ext, where the number marks a resubmission.
std::optional<Label> canvas_label(const fs::path& entry) {
  static const std::regex pattern(
      R"((.+?)(?:_LATE|_late)?_(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html))");
  static const std::regex resubmitted(R"(-\d{1,2}((\.tar)?\.\w+)$)");
  const Parts parts = parts_of(entry, pattern);
  if (!parts || fs::is_directory(entry)) return std::nullopt;
  const std::string given = parts->at(4).empty() ? "text.html" : parts->at(4);
  Words names{std::regex_replace(given, resubmitted, "$1")};
  // The "-1" may belong to a data file's own name, so that file is offered under both.
  if (names[0] != given && language_of(given) == nullptr && !is_archive(entry))
    names.push_back(given);
  return Label{parts->at(1), "canvas " + parts->at(2), "", fmt::format("{:>20}", parts->at(3)),
               names};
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
  return Label{user, "blackboard " + both, parts->at(3), "",
               Words(parts->at(4).empty() ? 0 : 1, parts->at(4))};
}

/// A folder Name_id_assignsubmission_file[_], or that as the start of a file's name.
std::optional<Label> moodle_label(const fs::path& entry) {
  static const std::regex pattern(R"((.+)_(\d+)_assignsubmission_[a-z]+_?(.*))");
  const Parts parts = parts_of(entry, pattern);
  if (!parts) return std::nullopt;
  return Label{parts->at(1), "moodle " + parts->at(2), "", "", {parts->at(3)}};
}

Roster labelled_roster(const Paths& entries, std::optional<Label> (*label_of)(const fs::path&)) {
  Roster roster;
  std::map<std::string, std::multimap<std::string, std::pair<Label, fs::path>>> by_student;
  for (const fs::path& entry : entries) {
    if (const auto label = label_of(entry)) {
      by_student[label->id].insert({label->attempt + label->order, {*label, entry}});
    } else {
      roster.others.push_back(entry);
    }
  }
  for (const auto& [id, labelled] : by_student) {
    const Label& last = labelled.rbegin()->second.first;
    Student& student = roster.students.emplace_back(Student{last.student, id});
    for (const auto& [order, upload] : labelled) {
      if (upload.first.attempt != last.attempt) continue;
      for (const std::string& name : upload.first.names)
        student.uploads.push_back({upload.second, name});
    }
  }
  return roster;
}

/// Each member of a group gets the group's folder.
Roster gradescope_roster(const fs::path& metadata, Paths entries) try {
  Roster roster;
  std::erase(entries, metadata);
  for (const auto& submission : YAML::Load(read_file(metadata))) {
    const auto entry = std::ranges::find(entries, fs::path(submission.first.as<std::string>()),
                                         &fs::path::filename);
    std::vector<Upload> uploads;
    if (entry != entries.end()) uploads.push_back({*entry});
    const std::size_t known = roster.students.size();
    for (const YAML::Node& submitter : submission.second[":submitters"]) {
      const auto field = [&](const char* key) { return submitter[key].as<std::string>(""); };
      roster.students.push_back(
          {field(":name"),
           fmt::format("gradescope {}{} {}", field(":name"), field(":sid"), field(":email")),
           uploads});
    }
    if (entry != entries.end() && roster.students.size() > known) entries.erase(entry);
  }
  roster.others = std::move(entries);
  return roster;
} catch (const YAML::Exception& error) {
  throw InputError("{} is not as Gradescope writes it: {}", display_name(metadata.filename()),
                   printable(error.what(), 200));
}

}  // namespace

std::optional<Roster> read_export(const fs::path& folder) {
  const Paths entries = contents_of(folder);
  if (const fs::path metadata = folder / "submission_metadata.yml"; fs::is_regular_file(metadata))
    return gradescope_roster(metadata, entries);
  for (const auto label_of : {moodle_label, blackboard_label, canvas_label}) {
    Roster roster = labelled_roster(entries, label_of);
    if (!roster.students.empty() && 2 * roster.others.size() <= entries.size()) return roster;
  }
  return std::nullopt;
}

}  // namespace ladder
