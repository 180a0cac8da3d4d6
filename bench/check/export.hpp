#pragma once

#include <filesystem>

#include "datasets/cases.hpp"

namespace ladder {

/// Writes `cases.jsonl`, and each case as a numbered `.in` and `.ans` file for another judge. An
/// earlier export in the folder is replaced whole.
void export_cases(const Cases& cases, const std::filesystem::path& folder);

}  // namespace ladder
