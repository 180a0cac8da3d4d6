// The functions of a file that may be its solution. None of the file is run to find them.
#pragma once

#include "bench/languages/language.hpp"

namespace ladder {

/// Whether the file is an executable that needs no adapter.
bool is_run_as_it_is(const std::filesystem::path& file, const Assignment& assignment);

/// Whether it is surely a solution: it defines a function that a task names, it is a program where
/// one is asked for, or it speaks the protocol.
bool has_entry(const std::filesystem::path& file, const Assignment& assignment);

/// Whether it so much as names such a function, as when a macro or an assignment makes it.
bool names_entry(const std::filesystem::path& file, const Assignment& assignment);

/// Whether any text at all, such as a notebook's, has the name of a task's function in it.
bool speaks_of_entry(const std::filesystem::path& file, const Assignment& assignment);

struct EntryPoint {
  Function function;
  bool is_named = false;   ///< By the user or by a task, perhaps with more after that name.
  bool is_helper = false;  ///< One of the others uses it.
};

/// The likeliest first. Only building and calling one shows whether it fits.
std::vector<EntryPoint> entry_points(const std::filesystem::path& file,
                                     const Assignment& assignment);

/// The file's source for each attempt at its likeliest entry point. Empty unless there are several.
Words attempts_of(const std::filesystem::path& file, const Assignment& assignment);

/// For a file with none that can be called: one line that names the functions that it has. That is
/// a failure to build if something says what to call, or if the file has nothing that could be
/// meant. Otherwise it is only our own guess that failed.
Outcome without_entry(const std::filesystem::path& file, const Assignment& assignment);

}  // namespace ladder
