// What C shares with C++.
#pragma once

#include "bench/languages/language.hpp"

namespace ladder {

Language cpp_language();

/// Compiles the job's helpers with these sources and options, and is ready to add sanitizers. If
/// that fails, it is tried with `fallback` too, and the errors that count are those of the first
/// try.
Built build_native_program(const Job& job, Command sources, const std::string& fallback);

}  // namespace ladder
