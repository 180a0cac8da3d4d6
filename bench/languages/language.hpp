// A language turns a user's file into a command that speaks the solver protocol, by joining it to
// an adapter that is written in that language.
#pragma once

#include <filesystem>
#include <functional>

#include "bench/languages/conditions.hpp"
#include "bench/languages/outline.hpp"
#include "bench/languages/stacks.hpp"
#include "bench/languages/toolchain.hpp"
#include "bench/system/files.hpp"
#include "bench/tasks/task.hpp"

namespace ladder {

/// The class that makes a file a prepared solver.
inline constexpr std::string_view prepared_entry = "Solver";

/// A failure to build or load has this in its text if the function cannot be called as it was asked
/// to be.
inline constexpr std::string_view misfit_mark = "ladder-misfit";

/// A user's C++ is optimised as our own solvers are; see the top CMakeLists.txt.
inline const Command usual_optimisation{"-O3", "-falign-functions=64", "-falign-loops=32"};

struct Job {
  std::filesystem::path file;  ///< Absolute, as all of these are.
  Paths helpers;
  Function function;  ///< With no name, the adapter only has to load the file and greet.
  Task task;
  std::filesystem::path folder;  ///< For whatever the command needs.
  Conditions conditions;
  Workplace workplace;  ///< For all that reads or runs the user's code.
  Tools tools;          ///< Its language's, or those that the user chose in their place.
  Command flags;        ///< The user's, with their paths made absolute.
  Paths own;            ///< All the solver's own files and folders.

  [[nodiscard]] bool is_prepared() const { return function.name == prepared_entry; }

  /// The build is to run under a profiler, which writes into `samples`.
  [[nodiscard]] bool is_sampled() const { return conditions.purpose == Purpose::sample; }
  [[nodiscard]] std::filesystem::path samples() const { return folder / "samples"; }
  [[nodiscard]] std::string executable() const {
    return folder / (is_sampled() ? "sampled" : "solver");
  }

  /// For a compiled language: the call's arguments, as the variables `ladder_begin`, `ladder_end`
  /// and `ladder_words`.
  [[nodiscard]] std::string arguments() const;

  /// The task's, if the file has it.
  [[nodiscard]] std::string setup() const;

  /// The function `counters()` of the file or of its helpers, if one has it. Go may call it
  /// `Counters`.
  [[nodiscard]] std::optional<Function> counters() const;

  /// Writes one of the adapters' files into the folder, and returns its path.
  [[nodiscard]] std::string unpack(std::string_view name) const;
};

/// For a profiler that writes in the form of `parse_stacks`.
Stacks read_stacks(const Job& job, const Paths& files);

struct Built {
  std::function<Program(const Conditions&)> program;
  /// Readies the build that stops at memory errors, if there is one. Throws SolverFailure.
  std::function<void()> add_sanitizers;
};

/// How an adapter's heap is metered.
enum class Heap : std::uint8_t {
  native,       ///< It is compiled, and all that its process holds is the solver's.
  interpreted,  ///< Its interpreter allocates through malloc, as a native one does.
  collected     ///< Its runtime collects garbage, and the adapter asks that.
};

/// How one source file comes to use another.
enum class Linking : std::uint8_t { by_import, by_class, by_name };

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  Syntax syntax = Syntax::braces;
  Linking linking = Linking::by_name;
  Heap heap = Heap::collected;
  bool probes_network = false;  ///< As its runtime starts.
  double warm_up_seconds = 0;
  bool takes_flags = false;  ///< Those of --cxxflags, and the compiler of --cxx.
  std::string_view
      packages_beside;  ///< A folder beside the source, where its packages are installed.
  std::string_view empty_program;  ///< It does nothing, and so shows whether the tools work.
  Tools (*tools)(const std::filesystem::path& file) = nullptr;
  /// Throws SolverFailure, with the compiler's message. Null if only whole programs are taken.
  Built (*build)(const Job&) = nullptr;
  /// The same for a whole program, which gets no adapter.
  Built (*build_program)(const Job&) = nullptr;
  /// The folders that the package which a file declares stands for, such as `com/example`.
  std::string (*package_folder)(const std::filesystem::path& file) =
      [](const std::filesystem::path& /*file*/) { return std::string(); };
  /// From the files that its profiler wrote.
  Stacks (*read_samples)(const Job&, const Paths& files) = read_stacks;
  /// A crash report, cut down to what concerns the user's files.
  std::string (*readable)(const std::string& report, const Paths& files) =
      [](const std::string& report, const Paths& /*files*/) { return report; };
};

/// Generated from the list in CMakeLists.txt.
std::span<const Language> languages();

/// By the extension. Null if there is none.
const Language* language_of(const std::filesystem::path& file);

/// Whether the file is in a language that can do what is asked: be a whole program, or have a
/// function called.
bool is_runnable(const std::filesystem::path& file, const Assignment& assignment);

/// A C++ file that is included, and not compiled.
bool is_header(const std::filesystem::path& file);

/// Whether it has one of the names under which projects keep headers and libraries.
bool is_library_folder(const std::filesystem::path& folder);

/// For a script, its interpreter if that is on PATH.
Tools tools_of_executable(const std::filesystem::path& file);

/// A source file's text, without a byte order mark.
std::string read_source(const std::filesystem::path& file);

/// For an adapter that cannot move its own streams: runs the command with the protocol on
/// descriptors 3 and 4, nothing on standard input, and standard output sent to the given file.
Command with_private_streams(const Command& command, const std::string& output = "/dev/null");

/// The text of an adapter's file, embedded by the build.
std::string_view adapter_file(std::string_view name);

}  // namespace ladder
