// A user's source files, and the way into them.
#pragma once

#include "bench/solvers/languages/language.hpp"

namespace ladder {

struct Submission {
  std::string name;
  std::filesystem::path argument;  ///< What names it on a command line: its file, or its folder.
  std::filesystem::path file;      ///< The one with the entry point.
  Paths others;                    ///< The other source files of its folder, if it is a folder.
  std::string entry;               ///< As the user chose it. Empty: by the judges' conventions.
};

/// Whether the file is an executable that needs no adapter.
bool speaks_protocol(const std::filesystem::path& file);

/// The entry point that a source file defines: the one that is `chosen`, or else the first that a
/// convention names. Nothing if there is none.
std::optional<Entry> defined_entry(const std::filesystem::path& file, const std::string& chosen);

/// The same, or else one that it only names, as when a macro or an assignment makes it.
std::optional<Entry> named_entry(const std::filesystem::path& file, const std::string& chosen);

/// One line that says so, and names the functions that the file has.
std::string no_entry_message(const std::filesystem::path& file, const std::string& chosen);

/// Those of the other files that it needs. A test or another driver is not among them.
Paths helpers_of(const Submission& submission);

}  // namespace ladder
