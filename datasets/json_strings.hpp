// Strings out of JSON that another program wrote. The JSON library is slow to compile, so the
// folders that need no more than this do without it.
#pragma once

#include "datasets/text.hpp"

namespace ladder {

/// Nothing unless the text is a list of strings.
std::optional<Words> json_strings(std::string_view text);

/// Nothing unless the text is a list of lists of strings.
std::optional<std::vector<Words>> json_string_lists(std::string_view text);

}  // namespace ladder
