#include "bench/solvers/languages.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/core.h>

#include "datasets/text.hpp"

namespace ladder {

std::string_view adapter_file(std::string_view name);  // Embedded by the build.

namespace {

namespace fs = std::filesystem;

struct Job {
  fs::path file;
  fs::path folder;
  std::uint64_t memory_bytes;

  [[nodiscard]] std::string unpack(std::string_view adapter) const {
    write_file(folder / adapter, adapter_file(adapter));
    return folder / adapter;
  }
};

Built compile(const Command& compiler, Command result) {
  constexpr double seconds = 120;
  Process process(compiler, 4096 * mebibyte);
  const Outcome outcome = process.wait(seconds);
  if (outcome.ok()) return {.command = std::move(result)};
  return {.outcome = {Status::build, process.exit_code() ? process.errors() : outcome.detail}};
}

Built build_cpp(const Job& job) {
  std::string source = read_file(job.file);
  if (source.starts_with("\xef\xbb\xbf")) source.erase(0, 3);
  std::string name;  // As octal escapes, whatever it holds.
  for (const char byte : job.file.string())
    name += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  write_file(job.folder / "solver.cpp",
             fmt::format("#line 1 \"{}\"\n{}\n\n#line 1 \"ladder's adapter\"\n{}", name, source,
                         adapter_file("cpp_main.inc")));
  const std::string program = job.folder / "solver";
  return compile({"c++", "-std=c++20", "-O2", "-w", "-fmax-errors=3", "-pthread", "-include",
                  job.unpack("cpp_prelude.hpp"), "-iquote", fs::absolute(job.file).parent_path(),
                  job.folder / "solver.cpp", "-Wl,--wrap=main", "-o", program},
                 {program});
}

Built build_python(const Job& job) {
  // A fixed hash seed, so that a failure that depends on the order of a set replays.
  return {.command = {"env", "PYTHONHASHSEED=0", "PYTHONUTF8=1", "python3", "-B",
                      job.unpack("python_adapter.py"), job.file}};
}

Built build_java(const Job& job) {
  std::ignore = job.unpack("Pair.java");
  const Command java{"env", "LC_ALL=C.UTF-8", "java", "-XX:+UseSerialGC", "-XX:-UsePerfData"};
  Command compiler = java;
  compiler.insert(compiler.end(), {"-XX:TieredStopAtLevel=1", job.unpack("LadderAdapter.java"),
                                   job.file, job.folder});
  Command server = java;
  server.insert(
      server.end(),
      {fmt::format("-Xmx{}m", std::max<std::uint64_t>(16, job.memory_bytes / mebibyte * 3 / 4)),
       "-cp", job.folder, "LadderAdapter", job.folder});
  return compile(compiler, server);
}

struct Language {
  std::string_view extensions;
  std::string_view tool;
  std::string_view package;
  Built (*build)(const Job&);
};

constexpr std::array languages{
    Language{".cpp .cc .cxx .c++ ", "c++", "g++", build_cpp},
    Language{".py .py3 ", "python3", "python3", build_python},
    Language{".java ", "javac", "default-jdk-headless", build_java},
};

const Language* language_of(const fs::path& file) {
  const std::string extension = fold(printable(file.extension().string())) + ' ';
  const auto* found = std::ranges::find_if(languages, [&](const Language& language) {
    return extension.size() > 1 && language.extensions.find(extension) != std::string_view::npos;
  });
  return found == languages.end() ? nullptr : found;
}

}  // namespace

bool is_source(const fs::path& file) { return language_of(file) != nullptr; }

bool is_program(const fs::path& file) {
  std::string magic(4, ' ');
  std::ifstream(file).read(magic.data(), std::ssize(magic));
  return ::access(file.c_str(), X_OK) == 0 && (magic.starts_with("#!") || magic == "\177ELF");
}

Built build_solver(const fs::path& file, const fs::path& folder, std::uint64_t memory_bytes) {
  const Language* language = language_of(file);
  const bool speaks_protocol =
      is_program(file) && read_file(file).find("ladder-protocol") != std::string::npos;
  if (language == nullptr || speaks_protocol) return {.command = {fs::absolute(file)}};
  if (!is_installed(std::string(language->tool))) {
    return {.outcome = {
                Status::build,
                fmt::format(
                    "{} is not installed, or not on PATH (in Debian and Ubuntu its package is {})",
                    language->tool, language->package)}};
  }
  return language->build({file, folder, memory_bytes});
}

}  // namespace ladder
