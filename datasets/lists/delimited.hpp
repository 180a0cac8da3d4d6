#pragma once

#include "datasets/lists/entries.hpp"
#include "datasets/lists/rows.hpp"

namespace ladder {

/// Reads the column of words from a table that may have titles and a header above it.
void read_delimited(std::string_view text, Dialect dialect, const std::string& column,
                    Entries& entries);

}  // namespace ladder
