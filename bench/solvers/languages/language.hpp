// A language turns a user's file into a command that speaks the solver protocol, by joining it to
// an adapter that is written in that language.
#pragma once

#include <filesystem>

#include "bench/solvers/contestant.hpp"
#include "bench/system/child.hpp"

namespace ladder {

/// The class that makes a file a prepared solver.
inline constexpr const char* prepared_entry = "Solver";

using Paths = std::vector<std::filesystem::path>;

struct Job {
  std::filesystem::path file;
  std::string entry;             ///< The function to call, or `prepared_entry`.
  std::filesystem::path folder;  ///< For whatever the command needs.
  Conditions conditions;

  [[nodiscard]] bool is_prepared() const { return entry == prepared_entry; }

  /// Writes one of the adapters' files into the folder, and returns its path.
  [[nodiscard]] std::string unpack(std::string_view name) const;
};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  std::string_view tool;     ///< The program that must be on PATH.
  std::string_view package;  ///< Debian's, for it.
  double warm_up_seconds = 0;
  /// Throws SolverFailure, with the compiler's message.
  Command (*build)(const Job&) = nullptr;
  /// The other files that go into the solver, such as the modules that it imports.
  Paths (*inputs)(const Job&) = [](const Job& /*job*/) { return Paths{}; };
};

/// Generated from the list in CMakeLists.txt.
std::span<const Language> languages();

/// By the extension. Null if there is none.
const Language* language_of(const std::filesystem::path& file);

/// Runs a compiler. Throws SolverFailure with its message.
void compile(const Command& command);

/// Whatever a tool prints, even if it then fails.
std::string output_of(const Command& command);

/// The text of an adapter's file, embedded by the build.
std::string_view adapter_file(std::string_view name);

}  // namespace ladder
