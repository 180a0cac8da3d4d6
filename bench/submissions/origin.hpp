#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ladder {

/// What the export of a learning system says of a student. All is empty where there is none.
struct Enrolment {
  std::string key;     ///< Tells the student from every other, in any download of that assignment.
  std::string system;  ///< Such as "Canvas".
  std::string id;      ///< As the system has it. It may give none.
  std::optional<bool> is_late;
};

/// Where a solver was found, which tells it from others from one run to the next.
struct Origin {
  std::vector<std::filesystem::path> paths;  ///< Its file or folder, or a student's uploads.
  std::string function;                      ///< For any solution in a file but the first.
  std::filesystem::path class_path;          ///< The rest is only for a member of a class.
  std::string student;
  Enrolment enrolment;
};

}  // namespace ladder
