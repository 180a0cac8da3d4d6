#include <algorithm>
#include <cctype>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "bench/languages/prebuilt.hpp"
#include "bench/system/files.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// What the judge imports by itself, each with a use of it, since an unused import is an error.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> judge_imports{
    {{"bytes", "Equal"},
     {"cmp", "Less[int]"},
     {"container/heap", "Init"},
     {"container/list", "New"},
     {"fmt", "Sprint"},
     {"maps", "Clone[map[int]int]"},
     {"math", "Abs"},
     {"math/bits", "Len"},
     {"slices", "Clone[[]int]"},
     {"sort", "Ints"},
     {"strconv", "Itoa"},
     {"strings", "Join"}}};

/// Where the text first stands at the start of a word, and is followed by what passes the test.
std::size_t find_start(const std::string& code, const std::string& text, int (*follows)(int)) {
  std::size_t at = code.find(text);
  while (at != std::string::npos &&
         ((at > 0 && (is_name_part(code[at - 1]) || code[at - 1] == '.')) ||
          follows(static_cast<unsigned char>(code[at + text.size()])) == 0)) {
    at = code.find(text, at + 1);
  }
  return at;
}

/// The file as part of package main, with what it uses imported, and its own line numbers.
std::string as_judged(const fs::path& file, const std::string& main_name) {
  std::string source = read_source(file);
  const std::string code = code_only(source, Syntax::braces);
  if (const std::size_t at = find_start(code, "func main", std::ispunct);
      at != std::string::npos && code[at + 9] == '(')
    source.replace(at, 9, "func " + main_name);
  if (const std::size_t at = find_start(code, "package", std::isspace); at != std::string::npos)
    source.replace(at, 2, "//");
  std::string imports;
  std::string uses;
  for (const auto& [path, member] : judge_imports) {
    const std::string name(path.substr(path.rfind('/') + 1));
    if (find_start(code, name + '.', std::isupper) == std::string::npos ||
        source.find(name + '"') != std::string::npos)
      continue;
    imports += fmt::format("import \"{}\"\n", path);
    uses += fmt::format("var _ = {}.{}\n", name, member);
  }
  return fmt::format("package main\n{}//line {}:1\n{}\n{}", imports, printable(file.string(), 4096),
                     source, uses);
}

/// Only a function of the package that returns a map will do: another may have that name by chance.
std::string counters_assignment(const Job& job) {
  const auto counters = job.counters();
  if (!counters) return {};
  Paths files = job.helpers;
  files.push_back(job.file);
  const auto declares_it = [&](const fs::path& file) {
    return read_source(file).find("func " + counters->name + "() map[") != std::string::npos;
  };
  if (std::ranges::none_of(files, declares_it)) return {};
  return fmt::format("ladderCounters = func() interface{{}} {{ return {}() }}; ", counters->name);
}

std::string serving_call(const Job& job) {
  const std::string& entry = job.function.name;
  std::string call = entry.empty()
                         ? "ladderServe(ladderReplies{})"
                         : fmt::format(
                               "ladderServe(ladderFunctionReplies(func(ladder_begin, ladder_end "
                               "string, ladder_words []string) interface{{}} {{ return {}({}) }}))",
                               entry, job.arguments());
  if (!job.setup().empty()) call = fmt::format("{}(); {}", job.setup(), call);
  if (job.is_prepared())
    call =
        "ladderServe(ladderPreparedReplies(func(w []string) ladderQuery { s := NewSolver(w); "
        "return s.Length }))";
  return counters_assignment(job) + call;
}

std::string built_ins_file(const Paths& files) {
  std::string text(adapter_file("go_built_ins.go"));
  // The judge's Go has these built in, and Debian 12's has not.
  for (const std::string name : {"min", "max"}) {
    const auto has_own = [&](const fs::path& file) {
      const std::string code = '\n' + code_only(read_source(file), Syntax::braces);
      return std::ranges::any_of(
          std::array{"\nfunc ", "\nvar ", "\nconst "}, [&](const std::string& keyword) {
            return std::ranges::any_of(std::string_view(" (["), [&](char next) {
              return code.find(keyword + name + next) != std::string::npos;
            });
          });
    };
    if (std::ranges::any_of(files, has_own)) continue;
    text +=
        fmt::format("func {0}[T ladderOrdered](all ...T) T {{ return ladderExtreme({1}, all) }}\n",
                    name, name == "max");
  }
  return text;
}

/// With no `cache`, Go uses its usual one.
Command go_build(const fs::path& cache, const std::string& program) {
  Command command{"env", "GO111MODULE=off", "GOFLAGS=", "GOTOOLCHAIN=local", "CGO_ENABLED=0"};
  if (!cache.empty()) command.push_back("GOCACHE=" + cache.string());
  command.insert(command.end(), {"go", "build", "-o", program});
  return command;
}

/// Go compiles the standard library into its cache, which takes long. So a job's own cache starts
/// with links to the packages that the adapter and most solutions use.
std::optional<CacheEntry> link_library_into(const fs::path& cache, const Job& job) {
  Prebuild prebuild;
  prebuild.sources["adapter.go"] = adapter_file("go_adapter.go");
  prebuild.sources["usual.go"] =
      R"(package main; import (_ "container/heap"; _ "container/list"; _ "sort"); func main() {})";
  prebuild.steps = [](const fs::path& folder) -> std::vector<Command> {
    Command build = go_build(folder / "cache", folder / "usual");
    build.insert(build.end(), {"adapter.go", "usual.go"});
    return {build};
  };
  auto entry = prebuilt(job, prebuild);
  if (!entry) return std::nullopt;
  for (const fs::path& part : fs::directory_iterator(entry->folder() / "cache")) {
    if (!fs::is_directory(part)) continue;
    for (const fs::path& file : fs::directory_iterator(part)) {
      const fs::path link = cache / part.filename() / file.filename();
      make_folder(link.parent_path());
      fs::create_symlink(file, link);
    }
  }
  return entry;
}

/// `call` is the body of main, and `ours` are the files that it needs. With none, the user's main
/// is kept.
Program compile_go(const Job& job, std::string call, Command ours) {
  std::string main_name = call.empty() ? "main" : "_";
  if (job.is_sampled()) {
    if (call.empty()) {
      main_name = "ladderMain";
      call = "ladderMain()";
    }
    call = fmt::format("ladderSampled(func() {{ {} }})", call);
    ours.push_back(fs::path(job.unpack("go_sampler.go")).filename());
  }
  if (!call.empty()) {
    ours.insert(ours.begin(), "main.go");
    write_file(job.folder / ours.front(),
               fmt::format("package main\n//line {}:1\nfunc main() {{ {} }}\n", misfit_mark, call));
  }
  Paths files = job.helpers;
  files.push_back(job.file);
  // Go keeps its cache in the home folder, and will not build without one.
  const char* home = std::getenv("HOME");
  const bool has_usual_cache =
      job.workplace.confinement == nullptr && home != nullptr && ::access(home, W_OK) == 0;
  const fs::path cache = has_usual_cache ? "" : job.folder / "cache";
  std::optional<CacheEntry> library;
  if (!has_usual_cache) {
    fs::remove_all(cache);  // An earlier build's links may lead nowhere by now.
    library = link_library_into(cache, job);
  }
  Command compiler = go_build(cache, job.executable());
  compiler.emplace_back("inbuilt.go");
  compiler.insert(compiler.end(), ours.begin(), ours.end());
  write_file(job.folder / "inbuilt.go", built_ins_file(files));
  const auto copy_of = [&](const fs::path& file) {
    return fmt::format("solution{}.go", &file - files.data());
  };
  for (const fs::path& file : files) {
    compiler.push_back(copy_of(file));
    write_file(job.folder / copy_of(file), as_judged(file, file == job.file ? main_name : "_"));
  }
  try {
    compile({job.folder, job.workplace.confinement}, compiler);
  } catch (SolverFailure& failure) {
    std::string& detail = failure.outcome.detail;
    boost::erase_all(detail, "# command-line-arguments\n");
    for (const fs::path& file : files) {
      boost::replace_all(detail, file.lexically_relative(job.folder).string(), file.string());
      // Go reports a missing package before it reads the line that names the user's file.
      for (std::size_t at = 0; (at = detail.find(copy_of(file) + ':', at)) != std::string::npos;
           at += file.string().size())
        detail.replace(at, detail.find(": ", at) - at, file.string());
    }
    detail += fmt::format("This machine has {}.\n", trim(output_of({"go", "env", "GOVERSION"})));
    throw;
  }
  return {{job.executable()}};
}

Built build_go(const Job& job) {
  Program program =
      compile_go(job, serving_call(job), {fs::path(job.unpack("go_adapter.go")).filename()});
  program.command = with_private_streams(program.command);
  return {[=](const Conditions& /*conditions*/) { return Program(program); }};
}

Built build_go_program(const Job& job) {
  return {[program = compile_go(job, "", {})](const Conditions& /*conditions*/) {
    return Program(program);
  }};
}

}  // namespace

Language go_language() {
  return {.name = "Go",
          .extensions = {".go"},
          .empty_program = "package main\nfunc main() {}\n",
          .tools =
              [](const fs::path& /*file*/) {
                return Tools{{"go", "golang-go", "version", {"env", "GOROOT"}}};
              },
          .build = build_go,
          .build_program = build_go_program};
}

}  // namespace ladder
