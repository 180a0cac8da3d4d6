// Files as text.
#pragma once

#include "datasets/text.hpp"

namespace ladder {

/// A file, or standard input for "-", as UTF-8 with no BOM. Throws InputError on invalid bytes, on
/// a binary file and past the limits, as soon as it gets that far.
std::string read_text(const std::filesystem::path& path, const std::string& encoding = "UTF-8");

}  // namespace ladder
