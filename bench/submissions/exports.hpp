// The folders that learning systems export.

#pragma once

#include <optional>

#include "bench/submissions/origin.hpp"
#include "bench/system/files.hpp"
#include "bench/tasks/task.hpp"

namespace ladder {

/// A file or a folder that a student handed in.
struct Upload {
  std::filesystem::path path;
  std::string name = path.filename();  ///< Of a file, as the student called it.
  bool is_resubmitted = false;         ///< It is known to be later than those before it.
};

struct Student {
  std::string name;
  Enrolment enrolment;
  std::vector<Upload> uploads;  ///< Of the last attempt. One replaces an earlier of the same name.
  Paths entries;                ///< All that are this student's, of every attempt.
  bool has_earlier_attempt = false;  ///< Which is passed over.
};

using Roster = std::vector<Student>;

/// Nothing unless it is an export of Canvas, Blackboard, Brightspace, Moodle or Gradescope: every
/// entry that may be someone's work fits it, and each id has one name. Throws InputError, with the
/// name that is `shown`, if most fit and some do not.
std::optional<Roster> read_export(const std::filesystem::path& folder,
                                  const std::filesystem::path& shown, const Assignment& assignment);

}  // namespace ladder
