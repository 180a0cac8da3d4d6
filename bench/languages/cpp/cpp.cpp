#include "bench/languages/cpp/cpp.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/languages/cpp/cpp_messages.hpp"
#include "bench/languages/cpp/cpp_prebuilt.hpp"
#include "bench/languages/cpp/cpp_samples.hpp"
#include "bench/system/files.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// InterviewBit declares the class for the solution, which only defines its methods.
std::string with_class_declared(std::string source, const std::string& owner) {
  const Outline outline = outline_of(source, Syntax::braces_and_directives);
  if (owner.empty() || outline.classes.contains(owner) || owner.find(':') != std::string::npos ||
      source.find("#include \"") != std::string::npos) {
    return source;
  }
  const std::string code = code_only(source, Syntax::braces_and_directives);
  std::string methods;
  std::size_t first = source.size();
  for (const Function& function : outline.functions) {
    if (function.owner != owner) continue;
    std::string head = code.substr(function.start, function.end - function.start);
    const std::size_t colons = head.rfind("::", head.find('('));
    const std::size_t name = head.rfind(owner, colons);
    methods += head.erase(name, colons + 2 - name) + ';';
    first = std::min(first, function.start);
  }
  std::ranges::replace_if(methods, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
  return source.insert(first, fmt::format("struct {} {{ {} }}; ", owner, methods));
}

/// The user's file with the adapter's last part below it, keeping the user's own line numbers.
std::string joined_source(const Job& job, const std::string& owner) {
  std::string name;
  for (const unsigned char byte : job.file.string()) {
    const bool is_plain = byte >= ' ' && byte != '"' && byte != '\\' && byte != '?';
    name += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03o}", byte);
  }
  return fmt::format("#include \"{}\"\n#line 1 \"{}\"\n{}\n\n#line 1 \"{}\"\n{}",
                     fs::path(job.unpack("cpp_adapter.hpp")).filename().string(), name,
                     with_class_declared(read_source(job.file), owner), misfit_mark,
                     adapter_file("cpp_main.inc"));
}

Command entry_macros(const Job& job, const Function& function) {
  if (job.is_prepared()) return {"-DLADDER_PREPARED"};
  if (function.name.empty()) return {};
  const std::string stated_holder = job.task.gives_a_set() ? "set" : "list";
  Command macros{"-DLADDER_ARGUMENTS=" + job.arguments(),
                 "-DLADDER_HOLDER=" + (job.task.fixes_container ? stated_holder : "any")};
  if (!job.setup().empty()) macros.push_back("-DLADDER_SETUP=" + function.scope + job.setup());
  if (!function.owner.empty()) macros.push_back("-DLADDER_CLASS=" + function.owner);
  macros.push_back("-DLADDER_FUNCTION=" + function.scope + function.name);
  return macros;
}

/// Where a project keeps its headers: beside its file or above it, under one of the usual names. A
/// folder that would hide one of the system's headers is searched only for names in quotes.
Command header_search(const Job& job) {
  Command options{"-iquote", job.file.parent_path()};
  for (const fs::path& folder : job.own) {
    if (!is_library_folder(folder) || !is_within(job.file, folder.parent_path())) continue;
    const bool hides_one = std::ranges::any_of(job.own, [&](const fs::path& file) {
      return file.parent_path() == folder && fs::is_regular_file("/usr/include" / file.filename());
    });
    options.insert(options.end(),
                   {hides_one ? "-iquote" : "-I", folder, "-iquote", folder.parent_path()});
  }
  return options;
}

/// The user's flags come after ours, so that they win, and so that libraries follow what needs
/// them.
Command compiler_alone(const Job& job, std::initializer_list<Command> parts) {
  const std::string& program = job.tools.front().program;
  const bool has_23 = !answer_of(program, {"-std=c++2b", "-E", "-x", "c++", "/dev/null"}).empty();
  Command command{program, "-DONLINE_JUDGE", "-w", "-fmax-errors=3", "-pipe", "-pthread"};
  if (language_of(job.file)->build != nullptr)
    command.emplace_back(has_23 ? "-std=c++2b" : "-std=c++20");
  for (const Command& part : parts) command.insert(command.end(), part.begin(), part.end());
  command.insert(command.end(), job.flags.begin(), job.flags.end());
  return command;
}

Command compiler(const Job& job, std::initializer_list<Command> parts) {
  Command command = compiler_alone(job, parts);
  std::ranges::move(header_search(job), std::back_inserter(command));
  return command;
}

/// In `X::name`, only the compiler can tell whether X, which a header may declare, is a class or a
/// namespace.
Function placed_by_compiler(const Job& job) {
  Function function = job.function;
  const std::string source = read_source(job.file);
  const std::string owner = function.owner.substr(function.owner.rfind(':') + 1);
  if (owner.empty() || outline_of(source, Syntax::braces_and_directives).classes.contains(owner))
    return function;
  const std::string probe = job.folder / "probe.cpp";
  write_file(probe, fmt::format("{}\n\nusing namespace {};\n", source, function.owner));
  try {
    compile(job.workplace, compiler(job, {{"-fsyntax-only", "-DLADDER_EVERY_HEADER", "-include",
                                           job.unpack(prelude_source), probe}}));
    function.scope = std::exchange(function.owner, "") + "::";
  } catch (const SolverFailure& failure) {
    if (failure.outcome.status != Status::build) throw;
  }
  return function;
}

struct Sources {
  Command arguments;
  bool has_adapter = false;
  bool is_second_try = false;
};

/// For a job that has no cache.
std::string make_one_shot(const Job& job, const Command& options, const std::string& object) {
  Command command = compiler_alone(job, {options});
  // The user's flags may name sources of their own, which are compiled with the solution.
  std::erase_if(command, [](const std::string& flag) {
    return flag.starts_with('/') && language_of(flag) != nullptr && !is_header(flag);
  });
  std::ranges::move(one_shot_arguments(job.folder, object), std::back_inserter(command));
  compile(job.workplace, command);
  return object;
}

void make_program(const Job& job, const Command& options, const std::string& program,
                  const Sources& sources) {
  if (!sources.has_adapter)
    return compile(job.workplace, compiler(job, {options, {"-o", program}, sources.arguments}));
  const auto parts = prebuilt_parts(job, compiler_alone(job, {options}));
  // Anything else that bears on the prelude is missing from the precompiled one.
  const bool is_usual = !sources.is_second_try && !job.is_sampled() &&
                        std::ranges::count(header_search(job), "-I") == 0;
  const fs::path prelude = (parts && is_usual ? parts->folder() : job.folder) / prelude_source;
  Command server;
  if (!job.is_prepared()) {
    server = {"-x", "none",
              parts ? (parts->folder() / one_shot_object).string()
                    : make_one_shot(job, options, program + ".o")};
  }

  compile(
      job.workplace,
      compiler(job, {options, {"-o", program, "-include", prelude}, sources.arguments, server}));
}

/// Makes the plain program and the sanitized one at once. Only the first need build.
std::shared_future<void> make_programs(const Job& job, const Sources& sources) {
  // Without -no-pie, an older AddressSanitizer fails at random on a kernel with wide address
  // ranges.
  const Command checks{"-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                       "-no-pie"};
  std::shared_future<void> sanitizing;
  if (!job.is_sampled()) {
    sanitizing = start_beside(job.workplace, [=, beside = job](const Workplace& workplace) mutable {
      beside.workplace = workplace;
      make_program(beside, checks, beside.folder / "sanitized", sources);
    });
  }
  // A profile is of lines, and -O3 moves more work from one line to another.
  make_program(job, job.is_sampled() ? Command{"-O2"} : usual_optimisation, job.executable(),
               sources);
  if (sanitizing.valid()) sanitizing.wait();
  return sanitizing;
}

/// Tries the sources as they are, and then with one more option. If both fail, the cause is the
/// second's for a function, and the first's for a whole program.
Built build_sources(const Job& job, Sources sources, const std::string& option) {
  Command& arguments = sources.arguments;
  for (const fs::path& helper : job.helpers) {
    if (!is_header(helper)) arguments.push_back(helper);
  }
  if (job.is_sampled())
    arguments.insert(arguments.end(), {"-g", "-no-pie", "-fno-optimize-sibling-calls", "-x", "c++",
                                       job.unpack("cpp_sampler.cpp")});
  std::shared_future<void> sanitizing;
  try {
    sanitizing = make_programs(job, sources);
  } catch (const SolverFailure& first) {
    if (first.outcome.status != Status::build) throw;
    arguments.push_back(option);
    sources.is_second_try = true;
    try {
      sanitizing = make_programs(job, sources);
    } catch (const SolverFailure& second) {
      throw SolverFailure((sources.has_adapter ? second : first).outcome);
    }
  }
  const std::string plain = job.executable();
  const std::string sanitized = job.folder / "sanitized";
  // A confined linker cannot do this.
  const auto let_run = [](const std::string& file) { fs::permissions(file, fs::perms::owner_all); };
  let_run(plain);
  const auto program = [=](const Conditions& conditions) -> Program {
    if (conditions.purpose != Purpose::sanitize) return {{plain}};
    const std::string frames = "stack_trace_format=' at %S'";
    return {{sanitized},
            {"ASAN_OPTIONS=detect_leaks=0:disable_coredump=0:handle_abort=1:quarantine_size_mb=32:"
             "print_legend=0:" +
                 frames,
             "UBSAN_OPTIONS=print_stacktrace=1:" + frames}};
  };
  if (!sanitizing.valid()) return {program};
  return {program, [=] {
            sanitizing.get();
            let_run(sanitized);
          }};
}

Built build_cpp(const Job& job) {
  const Function function = placed_by_compiler(job);
  for (const std::string_view name : shared_sources) std::ignore = job.unpack(name);
  write_file(job.folder / "solver.cpp", joined_source(job, function.owner));
  Command arguments = entry_macros(job, function);
  // One that is only in a helper may not be declared here.
  const auto counters = job.counters();
  if (counters && counters->owner.empty() &&
      read_source(job.file).find(counters->name) != std::string::npos)
    arguments.push_back("-DLADDER_COUNTERS=" + counters->scope + counters->name);
  // A helper may have a main of its own, or be included as well. The first definition wins.
  arguments.insert(arguments.end(),
                   {"-Wl,--wrap=main,--allow-multiple-definition", job.folder / "solver.cpp"});
  return build_sources(job, {arguments, /*has_adapter=*/true}, "-DLADDER_EVERY_HEADER");
}

/// The older judges compile C++11, which still has `gets`.
Built build_cpp_program(const Job& job) {
  return build_native_program(job, {"-x", "c++", job.file}, "-std=gnu++11");
}

}  // namespace

Built build_native_program(const Job& job, Command sources, const std::string& fallback) {
  sources.insert(sources.begin(), "-Wl,--allow-multiple-definition");
  return build_sources(job, {std::move(sources)}, fallback);
}

Language cpp_language() {
  return {.name = "C++",
          .extensions = {".cpp", ".cc", ".cxx", ".c++", ".h", ".hpp"},
          .syntax = Syntax::braces_and_directives,
          .heap = Heap::native,
          .takes_flags = true,
          .empty_program = "int main() {}\n",
          .tools =
              [](const fs::path& /*file*/) {
                return Tools{{.program = "c++", .package = "g++", .where = {"-print-sysroot"}}};
              },
          .build = build_cpp,
          .build_program = build_cpp_program,
          .read_samples = read_cpp_samples,
          .readable = readable_cpp_message};
}

}  // namespace ladder
