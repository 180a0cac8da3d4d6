// A folder of marks. Its record, grades.jsonl, only ever grows, and its other files are made from
// that.

#pragma once

#include <map>
#include <set>

#include <nlohmann/json.hpp>

#include "bench/grading/grade_row.hpp"
#include "bench/system/journal.hpp"

namespace ladder {

inline constexpr int grades_version = 1;

/// One row of the gradebook.
struct Grade {
  std::string key;
  Words paths;  ///< These two are relative to the folder of marks.
  std::string class_path;
  std::string student;
  std::string system;  ///< These two are as in Enrolment.
  std::string id;
  std::string solution;  ///< A fingerprint of that one file, by which a second download is known.
  std::string stem;      ///< Of its files' names.
  std::string fingerprint;  ///< Of all that the mark depends on. Empty while it is to be graded.
  GradeRow row;
  std::map<std::string, std::string> files;  ///< Its feedback, by name.
};

class Gradebook {
 public:
  /// Throws InputError if the folder is in use, or its record is of a later release.
  explicit Gradebook(const std::filesystem::path& folder);

  [[nodiscard]] const std::map<std::string, Grade>& marks() const { return marks_; }

  /// The mark of the student whose upload this path is, or lies in, if that class is still there.
  [[nodiscard]] const Grade* student_at(const std::filesystem::path& path) const;
  /// Relative to the working folder.
  [[nodiscard]] std::filesystem::path class_of(const Grade& mark) const;

  /// Relative to the folder of marks, and with no byte that JSON cannot hold.
  [[nodiscard]] std::string relative(const std::filesystem::path& path) const;
  /// This one, or if some mark has had that, this with a number.
  [[nodiscard]] std::string unused_stem(const std::string& stem) const;

  /// In place of the marks with its key and with those others. Nothing is added if nothing changes.
  void record(const Grade& mark, const Words& replaced = {});

  /// Writes a file of the folder. One that a person has edited stays, and the text goes beside it.
  void write(const std::filesystem::path& name, const std::string& text);
  /// Unless a person has edited it.
  void remove(const std::filesystem::path& name);
  /// The names of the edited files, and of what was written in their place.
  [[nodiscard]] const std::map<std::string, std::string>& diverted() const { return diverted_; }

 private:
  void append(const nlohmann::ordered_json& line);
  void take_in(const nlohmann::ordered_json& line);

  Journal journal_;
  std::filesystem::path folder_;
  std::map<std::string, Grade> marks_;  ///< By key.
  std::set<std::string> stems_;         ///< All that were ever used, folded.
  /// The fingerprints of all that we wrote under each name.
  std::map<std::string, Words> written_;
  std::map<std::string, std::string> diverted_;
};

}  // namespace ladder
