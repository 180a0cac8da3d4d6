// Folders that people lay out themselves: one submission, or a class.

#pragma once

#include "bench/submissions/exports.hpp"
#include "bench/tasks/task.hpp"

namespace ladder {

/// Throws InputError, with the name that is `shown`, where it could be either. `entry` is the
/// function that the user chose, if any.
bool is_class(const std::filesystem::path& folder, const std::filesystem::path& shown,
              const Assignment& assignment);

/// A student for each of a class's entries. Files that differ only in their extension go together.
/// Throws InputError where two entries may be one student's two attempts.
Roster roster_of(const std::filesystem::path& folder, const std::filesystem::path& shown,
                 const Assignment& assignment);

/// The one check that nothing goes unaccounted for: returns the folder's entries that are no
/// student's, hidden ones too. Only the members of a group may share one.
Paths entries_left_out(const std::filesystem::path& folder, const Roster& roster);

}  // namespace ladder
