#include "bench/languages/language.hpp"

namespace ladder {
namespace {

/// Isolated, so that the working folder is not on its path. That also leaves out the user's own
/// packages, which are added.
Tools tools_of_python(const std::filesystem::path& /*file*/) {
  return {
      {.program = "python3",
       .package = "python3",
       .where = {"-I", "-c",
                 "import site, sys; print(sys.executable, *sys.path, site.getusersitepackages(), "
                 "'PYTHONUSERBASE=' + site.getuserbase(), sep='\\n')"},
       .idle = {"-I", "-c", ""}}};
}

/// The script's arguments may follow.
Command python_running(const Job& job, const std::string& script) {
  Command command{program_of(tools_of_python(job.file).front()), "-X", "utf8", "-B"};
  if (job.is_sampled()) command.insert(command.end(), {job.unpack("python_sampler.py"), job.file});
  command.push_back(script);
  return command;
}

Command python(const Job& job, std::string_view script) {
  for (const char* name : {"python_adapter.py", "python_arguments.py", "python_clock.py",
                           "python_loader.py", "python_locks.py", "python_meter.py"})
    std::ignore = job.unpack(name);
  Command command = python_running(job, job.unpack(script));
  command.insert(command.end(), {job.file, job.function.name, job.function.owner});
  return command;
}

/// A known one, so that a failure that depends on the order of a set replays.
std::string hash_seed(const Conditions& conditions) {
  return "PYTHONHASHSEED=" + std::to_string(conditions.seed);
}

Built build_python(const Job& job) {
  return {[command = python(job, "python_adapter.py")](const Conditions& conditions) {
    Program program{command, {hash_seed(conditions)}};
    // Its own allocator would hide small objects from the meter.
    if (conditions.purpose == Purpose::meter) program.variables.emplace_back("PYTHONMALLOC=malloc");
    return program;
  }};
}

Built build_python_program(const Job& job) {
  if (!job.is_sampled()) compile(job.workplace, python(job, "python_syntax.py"));
  const Command command = python_running(job, job.file);
  return {[=](const Conditions& conditions) { return Program{command, {hash_seed(conditions)}}; }};
}

}  // namespace

Language python_language() {
  return {.name = "Python",
          .extensions = {".py", ".py3"},
          .syntax = Syntax::python,
          .linking = Linking::by_import,
          .heap = Heap::interpreted,
          .tools = tools_of_python,
          .build = build_python,
          .build_program = build_python_program};
}

}  // namespace ladder
