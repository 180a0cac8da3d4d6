// C, for whole programs. The C++ compiler builds it, and so it has the same sanitizers and
// profiler.

#include "bench/languages/cpp/cpp.hpp"

namespace ladder {
namespace {

/// The older judges compile C89, where a function needs no declaration.
Built build_c_program(const Job& job) {
  return build_native_program(job, {"-std=gnu17", "-x", "c", job.file}, "-std=gnu89");
}

}  // namespace

Language c_language() {
  Language language = cpp_language();
  language.name = "C";
  language.extensions = {".c"};
  language.build = nullptr;
  language.build_program = build_c_program;
  return language;
}

}  // namespace ladder
