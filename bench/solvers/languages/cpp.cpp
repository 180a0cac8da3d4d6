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

/// The user's flags come last, so that they win, and so that libraries follow what needs them.
Command with_own_flags(Command command, const Job& job) {
  std::istringstream flags(job.conditions.cxx_flags);
  for (std::string flag; flags >> std::quoted(flag);) command.push_back(flag);
  return command;
}

Command build(const Job& job) {
  const std::string program = job.folder / "solver";
  const std::string meter = job.folder / "heap_meter.o";
  std::ignore = job.unpack("heap_meter.hpp");
  compile({"c++", "-std=c++20", "-O2", "-w", "-DLADDER_REPLACEABLE=[[gnu::weak]]", "-c",
           job.unpack("heap_meter.cpp"), "-o", meter});
  write_file(job.folder / "solver.cpp", joined_source(job));
  const Command command{"c++",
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
  compile(with_own_flags(command, job));
  return {program};
}

/// The compiler lists the headers as a rule for Make, in which a backslash escapes a space.
Paths inputs(const Job& job) {
  const std::string rule = output_of(
      with_own_flags({"c++", "-std=c++20", "-MM", "-MG", "-x", "c++", as_argument(job.file)}, job));
  Paths paths(1);
  for (std::size_t at = 0; at < rule.size(); ++at) {
    const bool escaped = rule[at] == '\\' || rule[at] == '$';
    at += escaped ? 1 : 0;
    if (rule[at] == '\n' || (rule[at] == ' ' && !escaped)) {
      paths.emplace_back();
    } else {
      paths.back() += rule[at];
    }
  }
  return paths;
}

}  // namespace

Language cpp_language() {
  return {.name = "C++",
          .extensions = {".cpp", ".cc", ".cxx", ".c++"},
          .tool = "c++",
          .package = "g++",
          .build = build,
          .inputs = inputs};
}

}  // namespace ladder
