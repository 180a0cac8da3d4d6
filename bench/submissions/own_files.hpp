// Which files of a folder are a solver's own, and their copy in its private folder.

#pragma once

#include "bench/system/files.hpp"

namespace ladder {

/// A hidden entry, or what a tool leaves behind.
bool is_clutter(const std::string& name);

/// In order, less clutter, virtual environments and our own results.
Paths contents_of(const std::filesystem::path& folder);

/// The same at every depth, less the folders themselves and any link that leads out of this one.
Paths files_under(const std::filesystem::path& folder);

/// The files and folders that a solver gets, relative to the folder. They include those that are
/// `needed`, which are in it. Past 2,000, a folder gives only the entries that the source names.
Paths own_files(const std::filesystem::path& folder, const Paths& needed, const Paths& withheld);

/// Copies them. Large ones are linked, and so is `node_modules`. Returns the originals.
Paths furnish(const std::filesystem::path& from, const Paths& files,
              const std::filesystem::path& to);

/// Of their names and contents, or for a large file its size and date.
std::string fingerprint_of_files(const std::filesystem::path& folder, const Paths& files);

}  // namespace ladder
