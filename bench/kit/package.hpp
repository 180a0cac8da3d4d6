// A set of tests as the files of a problem package.
#pragma once

#include "bench/kit/trials.hpp"

namespace ladder {

/// Texts by their paths in the package.
using PackageFiles = std::map<std::string, std::string>;

/// The tests, the same as a cases file, and the script that runs them.
PackageFiles package_files(const Kit& kit);

/// Replaces an earlier set in the folder, and leaves all else there. Throws InputError, before it
/// changes anything, if that would overwrite a file that it did not write or that has been edited.
void write_package(const PackageFiles& files, const std::filesystem::path& folder);

}  // namespace ladder
