// The folders that learning systems export.

#pragma once

#include <optional>

#include "bench/system/files.hpp"

namespace ladder {

/// A file or a folder that a student handed in.
struct Upload {
  std::filesystem::path path;
  std::string name = path.filename();  ///< Of a file, as the student called it.
};

struct Student {
  std::string name;
  std::string id;               ///< In the learning system, if there is one.
  std::vector<Upload> uploads;  ///< Of the last attempt. One replaces an earlier of the same name.
};

struct Roster {
  std::vector<Student> students;
  Paths others;  ///< The entries that are no student's.
};

/// Nothing unless it is an export of Canvas, Blackboard, Moodle or Gradescope.
std::optional<Roster> read_export(const std::filesystem::path& folder);

}  // namespace ladder
