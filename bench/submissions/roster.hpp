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
Roster roster_of(const Paths& entries, const Assignment& assignment);

}  // namespace ladder
