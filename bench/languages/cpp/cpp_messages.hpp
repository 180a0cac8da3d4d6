#pragma once

#include "bench/languages/language.hpp"

namespace ladder {

/// Cuts a compiler's or a sanitizer's report down to what concerns the user's files. Of a
/// sanitizer's, that is what happened, and the user's innermost line in each of its stacks.
std::string readable_cpp_message(const std::string& report, const Paths& files);

}  // namespace ladder
