#include <iomanip>
#include <sstream>

#include <fmt/core.h>

#include "bench/solvers/languages/language.hpp"
#include "bench/system/files.hpp"

namespace ladder {
namespace {

/// The user's file with the adapter's last part below it, keeping the user's own line numbers.
std::string joined_source(const Job& job) {
  std::string source = read_file(job.file);
  if (source.starts_with("\xef\xbb\xbf")) source.erase(0, 3);
  std::string name;  // As octal escapes, whatever it holds.
  for (const char byte : job.file.string())
    name += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  return fmt::format("#line 1 \"{}\"\n{}\n\n#line 1 \"ladder's adapter\"\n{}", name, source,
                     adapter_file("cpp_main.inc"));
}

Command build(const Job& job) {
  const std::string program = job.folder / "solver";
  const std::string meter = job.folder / "heap_meter.o";
  std::ignore = job.unpack("heap_meter.hpp");
  compile({"c++", "-std=c++20", "-O2", "-w", "-DLADDER_REPLACEABLE=[[gnu::weak]]", "-c",
           job.unpack("heap_meter.cpp"), "-o", meter});
  write_file(job.folder / "solver.cpp", joined_source(job));
  Command command{"c++",
                  "-std=c++20",
                  "-O2",
                  "-w",
                  "-fmax-errors=3",
                  "-pthread",
                  job.is_prepared() ? "-DLADDER_PREPARED" : "-DLADDER_ENTRY=" + job.entry,
                  "-include",
                  job.unpack("cpp_prelude.hpp"),
                  "-iquote",
                  std::filesystem::absolute(job.file).parent_path(),
                  job.folder / "solver.cpp",
                  meter,
                  "-Wl,--wrap=main",
                  "-o",
                  program};
  // The user's flags come last, so that they win, and so that libraries follow what needs them.
  std::istringstream flags(job.conditions.cxx_flags);
  for (std::string flag; flags >> std::quoted(flag);) command.push_back(flag);
  compile(command);
  return {program};
}

}  // namespace

Language cpp_language() {
  return {.name = "C++",
          .extensions = {".cpp", ".cc", ".cxx", ".c++"},
          .tool = "c++",
          .package = "g++",
          .build = build};
}

}  // namespace ladder
