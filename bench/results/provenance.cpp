#include "bench/results/provenance.hpp"

#include <fstream>

#include <fmt/format.h>
#include <sys/utsname.h>

#include "bench/sessions/built_in.hpp"
#include "bench/system/files.hpp"

namespace ladder {

std::string_view build_file(std::string_view name);  // Embedded by the build.

namespace {

std::string_view build_fact(std::string_view name) { return trim(build_file(name)); }

std::string cpu_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  }
  return "unnamed processor";
}

}  // namespace

std::string_view release() { return build_fact("version.txt"); }

Build this_build() {
  return {.version = std::string(release()),
          .commit = std::string(build_fact("commit.txt")),
          .compiler = std::string(build_fact("compiler.txt")),
          .flags = std::string(build_fact("flags.txt")),
          .program = fingerprint(read_file("/proc/self/exe") + read_file(worker_of()))};
}

Machine this_machine() {
  utsname names{};
  ::uname(&names);
  return {.host = printable(names.nodename),
          .cpu = cpu_name(),
          .cores = usable_cores(),
          .memory_bytes = usable_memory(),
          .system = fmt::format("{} {} {}", names.sysname, names.release, names.machine)};
}

}  // namespace ladder
