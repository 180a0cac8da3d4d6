// Notes often keep several attempts at a solution in one file, each under the same name.
#pragma once

#include "bench/languages/outline.hpp"

namespace ladder {

/// The source once for each top-level definition of the function or of its class, with the others
/// blanked so that line numbers stay. A helper that is defined again and again is kept as it stood
/// at that attempt. Empty unless there are several.
std::vector<std::string> attempts_in(const std::string& source, Syntax syntax,
                                     const Function& function);

}  // namespace ladder
