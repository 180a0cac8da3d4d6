// The compilers and interpreters that users' solvers need.

#pragma once

#include <future>
#include <optional>

#include "bench/system/child.hpp"

namespace ladder {

struct Tool {
  std::string program;       ///< On PATH.
  std::string_view package;  ///< Debian's, for it.
  std::string_view version_argument = "--version";
  /// Arguments that make it print where it is installed, since what is on PATH may be a version
  /// manager's launcher. Each line is a path, or a NAME=VALUE that it needs.
  Command where;
  Command idle;  ///< For a runtime: arguments that make it start, and do nothing.
};

using Tools = std::vector<Tool>;

/// What it prints. Each question is asked once. No user's code may be in it, since it runs
/// unconfined.
std::string answer_of(const std::string& program, Command arguments);

/// Says which of the tools is not installed, and its package.
std::optional<std::string> missing_tool(const Tools& tools);

/// The first line of what each says its version is.
std::string versions_of(const Tools& tools);

/// How long their runtime takes to start here. It is measured once.
double start_seconds_of(const Tools& tools);

/// The tool itself, past any launcher.
std::filesystem::path program_of(const Tool& tool);

/// The folders that the tools' packages are installed in.
std::vector<std::filesystem::path> package_folders(const Tools& tools);

/// Lets the tools be read, and gives the confinement the variables that find them.
void admit_tools(const Tools& tools, Confinement& confinement);

/// Runs a compiler. Throws SolverFailure with its message.
void compile(const Workplace& workplace, const Command& command);

/// Does the work on a thread of its own, in a copy of the workplace. What it is denied is not kept.
std::future<void> start_beside(const Workplace& workplace,
                               std::function<void(const Workplace&)> work);

/// Whatever a tool prints, even if it then fails.
std::string output_of(const Command& command, const Workplace& workplace = {});

}  // namespace ladder
