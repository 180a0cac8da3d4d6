// JavaScript and TypeScript. Node.js runs a plain script as it is. TypeScript, and a script with
// `import` or `export`, first go through esbuild.

#include <fmt/format.h>

#include "bench/languages/language.hpp"
#include "bench/system/files.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

bool is_typescript(const fs::path& file) {
  return fold(printable(file.extension().string())).ends_with("ts");
}

bool needs_bundling(const fs::path& file) {
  const Outline outline = outline_of(read_source(file), Syntax::braces);
  return is_typescript(file) || outline.names.contains("import") ||
         outline.names.contains("export");
}

Tools tools(const fs::path& file) {
  Tools needed{{.program = "node",
                .package = "nodejs",
                .where = {"-p", "process.execPath"},
                .idle = {"-e", "0"}}};
  if (needs_bundling(file)) needed.push_back({"esbuild", "esbuild"});
  return needed;
}

std::string script_of(const Job& job) { return job.folder / ("solution-" + job.function.name); }
std::string bundle_of(const Job& job) {
  return job.folder / ("bundle-" + job.function.name + ".cjs");
}

/// The file, with a way to its own names on its first line. That works even if its driver fails.
std::string write_script(const Job& job) {
  const auto value_of = [](const std::string& name) {
    return name.empty() ? "undefined"
                        : fmt::format("typeof {0} === 'undefined' ? undefined : {0}", name);
  };
  const Function& function = job.function;
  std::string source = read_source(job.file);
  if (source.starts_with("#!")) source.replace(0, 2, "//");
  const std::string script = script_of(job);
  write_file(script, fmt::format("(globalThis).ladderScope = () => [{}, {}, {}, {}]; {}",
                                 value_of(function.name),
                                 value_of(function.owner.substr(0, function.owner.find(':'))),
                                 value_of(job.task.setup), value_of("counters"), source));
  return script;
}

/// Makes the judge's packages of queues importable, and returns the variable that finds them.
std::string judge_packages(const Job& job) {
  const fs::path modules = job.folder / "node_modules";
  write_file(modules / "judge-queues.js", adapter_file("judge_queues.cjs"));
  for (const char* name : {"queue", "deque", "priority-queue"})
    write_file(modules / "@datastructures-js" / name / "index.js",
               "module.exports = require('judge-queues');\n");
  return "NODE_PATH=" + modules.string();
}

/// esbuild reads the script from its input, so that imports are found from the user's folder.
Command bundler(const Job& job) {
  return with_input(
      write_script(job),
      {"env", judge_packages(job), "esbuild", "--bundle", "--platform=node", "--format=cjs",
       "--log-level=error", "--sourcemap=inline",
       is_typescript(job.file) ? "--loader=ts" : "--loader=js",
       "--sourcefile=" + job.file.filename().string(), "--outfile=" + bundle_of(job)});
}

Command node(const Job& job, const std::string& task) {
  const bool bundled = needs_bundling(job.file);
  return {"env",
          judge_packages(job),
          "node",
          "--stack-size=400000",
          "--expose-gc",
          "--enable-source-maps",
          job.unpack("node_adapter.cjs"),
          bundled ? bundle_of(job) : write_script(job),
          job.file,
          task};
}

Command with_node_options(Command command, const Job& job, const Conditions& conditions) {
  // Its own limit lies above ours, so that running out is seen as that.
  Command options{
      fmt::format("--max-old-space-size={}", 2 * conditions.process_bytes() / mebibyte)};
  if (job.is_sampled()) options.push_back("--require=" + job.unpack("node_sampler.cjs"));
  command.insert(std::ranges::find(command, "node") + 1, options.begin(), options.end());
  return command;
}

Built build_javascript_program(const Job& job) {
  const bool bundled = needs_bundling(job.file);
  compile(job.workplace, bundled ? bundler(job) : Command{"node", "--check", job.file});
  const std::string script = bundled ? bundle_of(job) : job.file.string();
  return {[=](const Conditions& conditions) -> Program {
    return {with_node_options({"node", "--stack-size=400000", "--enable-source-maps", script}, job,
                              conditions)};
  }};
}

Built build_javascript(const Job& job) {
  if (needs_bundling(job.file)) compile(job.workplace, bundler(job));
  return {[job, usual = node(job, job.function.name)](const Conditions& conditions) -> Program {
    return {with_private_streams(with_node_options(usual, job, conditions))};
  }};
}

}  // namespace

Language javascript_language() {
  return {.name = "JavaScript, TypeScript",
          .extensions = {".js", ".mjs", ".cjs", ".ts", ".mts"},
          .linking = Linking::by_import,
          .warm_up_seconds = 0.3,
          .packages_beside = "node_modules",
          .tools = tools,
          .build = build_javascript,
          .build_program = build_javascript_program};
}

}  // namespace ladder
