#include "bench/languages/toolchain.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include <fmt/ranges.h>

#include "bench/system/clock.hpp"
#include "bench/system/files.hpp"
#include "bench/system/process.hpp"
#include "bench/system/status.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t tool_memory = 4096 * mebibyte;  // Only a runaway build needs more.

/// With the usual parts of its installation, and not the whole, which may be a home folder.
void admit_program(const fs::path& program, Confinement& confinement) {
  confinement.allow_reading(program);
  if (program.parent_path().filename() != "bin") return;
  for (const char* part :
       {"bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg", "ssl/openssl.cnf"})
    confinement.allow_reading(program.parent_path().parent_path() / part);
}

void admit_tool(const Tool& tool, Confinement& confinement) {
  for_each_line(answer_of(tool.program, tool.where),
                [&](std::string_view line, std::size_t /*number*/) {
                  const fs::path path = line;
                  if (path.is_absolute() && path.has_relative_path())
                    confinement.allow_reading(path);
                  if (path.is_relative() && line.find('=') != std::string_view::npos)
                    confinement.environment.emplace_back(line);
                });
  admit_program(program_of(tool), confinement);
  std::error_code missing;
  admit_program(fs::canonical(program_of(tool), missing), confinement);
}

}  // namespace

std::string answer_of(const std::string& program, Command arguments) {
  static std::mutex mutex;
  static std::map<Command, std::string> known;
  if (arguments.empty()) return {};
  arguments.insert(arguments.begin(), program);
  const std::scoped_lock lock(mutex);
  const auto [answer, is_new] = known.try_emplace(arguments);
  if (is_new) answer->second = output_of(arguments);
  return answer->second;
}

std::optional<std::string> missing_tool(const Tools& tools) {
  for (const Tool& tool : tools) {
    if (find_program(tool.program)) continue;
    std::string missing = printable(tool.program, 200) + " is not installed, or not on PATH";
    if (tool.package.empty()) return missing;
    return fmt::format("{} (in Debian and Ubuntu its package is {})", missing, tool.package);
  }
  return std::nullopt;
}

std::string versions_of(const Tools& tools) {
  Words versions;
  for (const Tool& tool : tools) {
    // A version manager's launcher is slow to start, so the tool itself is asked.
    const fs::path program = program_of(tool);
    const std::string answer = answer_of(program.empty() ? tool.program : program.string(),
                                         {std::string(tool.version_argument)});
    versions.push_back(fmt::format("{}: {}", tool.program,
                                   printable(trim(answer.substr(0, answer.find('\n'))), 120)));
  }
  return fmt::to_string(fmt::join(versions, "; "));
}

double start_seconds_of(const Tools& tools) {
  static std::mutex mutex;
  static std::map<std::string, double> known;
  const auto runtime =
      std::ranges::find_if(tools, [](const Tool& tool) { return !tool.idle.empty(); });
  if (runtime == tools.end()) return 0;
  const std::scoped_lock lock(mutex);
  if (!known.contains(runtime->program)) {
    Command command = runtime->idle;
    command.insert(command.begin(), program_of(*runtime));
    const Stopwatch stopwatch;
    output_of(command);
    known[runtime->program] = stopwatch.seconds();
  }
  return known[runtime->program];
}

fs::path program_of(const Tool& tool) {
  const std::string answer = answer_of(tool.program, tool.where);
  const fs::path first = answer.substr(0, answer.find('\n'));
  for (const fs::path& program : {first, first / "bin" / tool.program}) {
    if (program.is_absolute() && fs::is_regular_file(program)) return program;
  }
  return find_program(tool.program).value_or("");
}

Paths package_folders(const Tools& tools) {
  Paths folders;
  for (const Tool& tool : tools) {
    for_each_line(answer_of(tool.program, tool.where),
                  [&](std::string_view line, std::size_t /*number*/) {
                    if (line.starts_with('/') && line.ends_with("-packages"))
                      folders.emplace_back(line);
                  });
  }
  return folders;
}

void admit_tools(const Tools& tools, Confinement& confinement) {
  Words programs;
  for (const Tool& tool : tools) {
    admit_tool(tool, confinement);
    programs.push_back(program_of(tool).parent_path());
  }
  for (const fs::path& folder : folders_in("PATH")) {
    std::error_code missing;
    if (confinement.may_read(fs::canonical(folder, missing))) programs.push_back(folder);
  }
  confinement.environment.push_back(fmt::format("PATH={}", fmt::join(programs, ":")));

  // A cluster's modules find their libraries through this.
  Words libraries;
  for (const fs::path& folder : folders_in("LD_LIBRARY_PATH")) {
    if (folder.is_relative()) continue;
    confinement.allow_reading(folder);
    libraries.push_back(folder);
  }
  if (!libraries.empty())
    confinement.environment.push_back(fmt::format("LD_LIBRARY_PATH={}", fmt::join(libraries, ":")));
}

void compile(const Workplace& workplace, const Command& command) {
  constexpr double seconds = 120;  // Only a runaway build takes longer.
  Process process({.command = command, .workplace = workplace}, tool_memory);
  if (process.wait(seconds)) return;
  const Outcome outcome = outcome_of(process);
  if (outcome.status == Status::unjudged) throw SolverFailure(outcome);
  if (process.ending().kind == Ending::out_of_memory && process.ending().limit < tool_memory)
    throw SolverFailure(
        {Status::unjudged,
         fmt::format("this machine has too little memory for the compiler, which {}",
                     outcome.detail)});
  constexpr std::size_t most_output = 4000;  // About a screenful.
  const std::string message = process.output().substr(0, most_output) + process.errors();
  const bool explained = process.exit_code() && !trim(message).empty();
  throw SolverFailure(
      {Status::build, explained ? message : "the compiler failed: " + outcome.detail});
}

std::future<void> start_beside(const Workplace& workplace,
                               std::function<void(const Workplace&)> work) {
  // Each thread may let its own confinement read more.
  std::optional<Confinement> confinement;
  if (workplace.confinement != nullptr)
    confinement.emplace(*workplace.confinement).keeps_notes = false;
  return std::async(std::launch::async,
                    [folder = workplace.folder, confinement = std::move(confinement),
                     work = std::move(work)]() mutable {
                      work({folder, confinement ? &*confinement : nullptr});
                    });
}

std::string output_of(const Command& command, const Workplace& workplace) {
  constexpr double seconds = 20;  // Only a tool that hangs takes longer.
  Process process({.command = command, .workplace = workplace}, tool_memory);
  process.wait(seconds);
  return process.output();
}

}  // namespace ladder
