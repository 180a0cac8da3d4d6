#include <algorithm>
#include <regex>

#include <fmt/format.h>

#include "bench/languages/prebuilt.hpp"

namespace ladder {
namespace {

Command java(std::initializer_list<std::string> arguments) {
  Command command{"env", "LC_ALL=C.UTF-8", "java", "-XX:+UseSerialGC", "-XX:-UsePerfData"};
  command.insert(command.end(), arguments);
  return command;
}

/// Puts the classes of the adapter, and of what compiles the solution, into the job's folder.
void add_our_classes(const Job& job) {
  namespace fs = std::filesystem;
  Prebuild prebuild;
  for (const char* name : {"LadderAdapter.java", "LadderAdapterEntry.java",
                           "LadderAdapterMeter.java", "LadderCompiler.java", "Pair.java"})
    prebuild.sources[name] = adapter_file(name);
  prebuild.steps = [&](const fs::path& folder) -> std::vector<Command> {
    Command javac{"env",
                  "LC_ALL=C.UTF-8",
                  "javac",
                  "-J-XX:+UseSerialGC",
                  "-J-XX:-UsePerfData",
                  "-J-XX:TieredStopAtLevel=1",
                  "-nowarn",
                  "-proc:none",
                  "-cp",
                  folder,
                  "-d",
                  folder};
    for (const auto& [name, text] : prebuild.sources) javac.push_back(folder / name);
    return {javac};
  };
  if (const auto entry = prebuilt(job, prebuild)) {
    fs::copy(entry->folder(), job.folder,
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    return;
  }
  for (const auto& [name, text] : prebuild.sources) std::ignore = job.unpack(name);
  compile(job.workplace, prebuild.steps(job.folder).front());
}

void compile_java(const Job& job) {
  if (std::filesystem::exists(job.folder / "main-class")) return;
  add_our_classes(job);
  Command compiler =
      java({"-XX:TieredStopAtLevel=1", "-cp", job.folder, "LadderCompiler", job.folder, job.file});
  compiler.insert(compiler.end(), job.helpers.begin(), job.helpers.end());
  compiler.emplace_back("--");
  Paths others = job.own;
  std::erase_if(others, [&](const std::filesystem::path& file) {
    return (file.extension() != ".java" && file.extension() != ".jar") ||
           std::filesystem::is_directory(file) || std::ranges::count(compiler, file.string()) > 0;
  });
  std::ranges::stable_partition(others, [&](const std::filesystem::path& file) {
    return file.parent_path() == job.file.parent_path();
  });
  compiler.insert(compiler.end(), others.begin(), others.end());
  compile(job.workplace, compiler);
}

std::string class_path(const Job& job) {
  std::string path = job.folder;
  for (const std::filesystem::path& file : job.own) {
    if (file.extension() == ".jar") path += ':' + file.string();
  }
  return path;
}

std::string package_folder(const std::filesystem::path& file) {
  static const std::regex declaration(R"(\bpackage\s+([\w.]{1,200})\s*;)");
  const std::string code = code_only(read_source(file), Syntax::braces);
  std::smatch match;
  std::string folder = std::regex_search(code, match, declaration) ? match.str(1) : "";
  std::ranges::replace(folder, '.', '/');
  return folder;
}

Command java_running(const Job& job, const Conditions& conditions, const Command& arguments) {
  const std::uint64_t heap_mib = conditions.process_bytes() / mebibyte * 3 / 4;
  Command command =
      java({fmt::format("-Xmx{}m", std::max<std::uint64_t>(16, heap_mib)), "-cp", class_path(job)});
  if (job.is_sampled()) {
    // Without DebugNonSafepoints, compiled code has a line only at its calls and loops. Even with
    // it, an inlined collection's loop is often given another line.
    command.insert(
        command.end(),
        {"-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints", "-XX:CompileCommand=quiet",
         "-XX:CompileCommand=dontinline,java.util.*::*", "-Djava.io.tmpdir=" + job.folder.string(),
         fmt::format("-XX:StartFlightRecording=settings={},filename={}",
                     job.unpack("java_sampler.jfc"), job.samples().string())});
  }
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

Stacks read_java_samples(const Job& job, const Paths& files) {
  Command reader = java({"-XX:TieredStopAtLevel=1", job.unpack("LadderSamples.java"), job.folder});
  reader.insert(reader.end(), files.begin(), files.end());
  return parse_stacks(output_of(reader, job.workplace));
}

Built build_java_program(const Job& job) {
  compile_java(job);
  const std::string main = read_file(job.folder / "main-class");
  if (main.empty()) {
    throw SolverFailure(
        {Status::build, fmt::format("its task asks for a whole program, and {} has no main",
                                    display_name(job.file.filename()))});
  }
  return {[=](const Conditions& conditions) -> Program {
    // Endless recursion takes longer to fill a large stack than a check waits; see
    // LadderAdapter.java.
    const char* stack = conditions.purpose == Purpose::check ? "-Xss32m" : "-Xss512m";
    return {java_running(job, conditions, {stack, "-Xlog:disable", main})};
  }};
}

Built build_java(const Job& job) {
  compile_java(job);
  return {[=](const Conditions& conditions) -> Program {
    // A full collection must leave no dead objects behind, since the meter reads what it leaves.
    const Command server = java_running(
        job, conditions,
        {"-XX:MarkSweepAlwaysCompactCount=1", "LadderAdapter", job.folder, job.function.name,
         job.function.owner.substr(job.function.owner.rfind(':') + 1)});
    // A JVM writes its own warnings and errors to standard output.
    return {with_private_streams(server, "/dev/stderr")};
  }};
}

}  // namespace

Language java_language() {
  return {.name = "Java",
          .extensions = {".java"},
          .linking = Linking::by_class,
          .probes_network = true,
          .warm_up_seconds = 0.7,
          .empty_program = "class Main { public static void main(String[] arguments) {} }\n",
          .tools =
              [](const std::filesystem::path& /*file*/) {
                return Tools{{"javac", "default-jdk-headless"},
                             {.program = "java",
                              .package = "default-jdk-headless",
                              .idle = {"-XX:-UsePerfData", "-version"}}};
              },
          .build = build_java,
          .build_program = build_java_program,
          .package_folder = package_folder,
          .read_samples = read_java_samples};
}

}  // namespace ladder
