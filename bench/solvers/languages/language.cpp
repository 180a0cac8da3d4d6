#include "bench/solvers/languages/language.hpp"

#include <algorithm>

#include "bench/system/files.hpp"
#include "bench/system/process.hpp"

namespace ladder {

std::string Job::unpack(std::string_view name) const {
  write_file(folder / name, adapter_file(name));
  return folder / name;
}

const Language* language_of(const std::filesystem::path& file) {
  const std::string extension = fold(printable(file.extension().string()));
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

std::string output_of(const Command& command) {
  constexpr double seconds = 20;
  Process process(command, 4096 * mebibyte);
  process.wait(seconds);
  return process.output();
}

void compile(const Command& command) {
  constexpr double seconds = 120;
  Process process(command, 4096 * mebibyte);
  const Outcome outcome = process.wait(seconds);
  if (outcome.ok()) return;
  if (outcome.status == Status::unjudged) throw SolverFailure(outcome);
  throw SolverFailure({Status::build, process.exit_code() ? process.errors() : outcome.detail});
}

}  // namespace ladder
