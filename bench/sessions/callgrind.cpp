#include "bench/sessions/callgrind.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "bench/system/files.hpp"

namespace ladder {
namespace {

std::string plain_name(std::string name) {
  for (const char* noise : {"(anonymous namespace)::", "__cxx11::", "[abi:cxx11]", " const"})
    boost::replace_all(name, noise, "");
  std::string plain;
  int depth = 0;
  for (const char byte : name) {
    const bool is_operator =
        plain.ends_with("operator") || plain.ends_with("operator<") || plain.ends_with("operator(");
    if (!is_operator && (byte == '<' || byte == '(' || byte == '[')) {
      ++depth;
    } else if (!is_operator && (byte == '>' || byte == ')' || byte == ']')) {
      depth = std::max(0, depth - 1);
    } else if (depth == 0) {
      plain += byte;
    }
  }
  if (plain.find("ladder_adapter::") != std::string::npos)
    return "the entry point, where it is inlined";
  plain = trim(plain);
  // A template's name starts with its return type.
  const std::size_t space = plain.rfind(' ', plain.find("operator"));
  return printable(space == std::string::npos ? plain : plain.substr(space + 1), 200);
}

}  // namespace

Callgrind::Callgrind(Program& program, Scope scope, bool simulates_misses) {
  const Confinement* confinement = program.workplace.confinement;
  folder_ = confinement == nullptr ? std::make_unique<TemporaryFolder>()
                                   : std::make_unique<TemporaryFolder>(confinement->folder());
  const std::string out = boost::replace_all_copy((*folder_ / "counts").string(), "%", "%%");
  // A .valgrindrc among the solver's files must not change what is counted.
  Command command{valgrind.program,    "--command-line-only=yes",
                  "--tool=callgrind",  "--quiet",
                  "--vgdb=no",         fmt::format("--main-stacksize={}", stack_bytes),
                  "--separate-recs=1", "--compress-strings=no",
                  "--dump-line=no",    "--callgrind-out-file=" + out + ".%p"};
  const auto add = [&](const Command& more) {
    command.insert(command.end(), more.begin(), more.end());
  };
  add(scope == Scope::calls ? Command{"--zero-before=*getresuid*", "--dump-before=*getresgid*"}
                            : Command{"--trace-children=yes"});
  // The caches are of usual sizes, and not this machine's, so that the figures repeat on another.
  if (simulates_misses)
    add({"--cache-sim=yes", "--branch-sim=yes", "--I1=32768,8,64", "--D1=32768,8,64",
         "--LL=8388608,16,64"});
  add(program.command);
  program.command = std::move(command);
}

Instructions Callgrind::take() {
  Instructions sum;
  for (const std::filesystem::path& file :
       Paths(std::filesystem::directory_iterator(folder_->path()), {})) {
    // A process that is still running has an empty file, which it fills as it ends.
    if (!std::filesystem::is_regular_file(file) || std::filesystem::is_empty(file)) continue;
    sum.add(read_callgrind(read_file(file)));
    std::filesystem::remove(file);
  }
  return sum;
}

Instructions read_callgrind(std::string_view profile) {
  Instructions found;
  Words events;
  std::string function;
  bool is_of_a_callee = false;
  for_each_line(profile, [&](std::string_view line, std::size_t /*number*/) {
    const bool is_cost = line.find_first_of("=:") == std::string_view::npos;
    const bool is_own_cost = is_cost && !is_of_a_callee && !function.empty();
    is_of_a_callee = line.starts_with("calls=");
    if (line.starts_with("fn=")) function = plain_name(std::string(line.substr(3)));
    // The first field is a label, or a place in the source.
    const bool names_events = take_field(line) == "events:";
    while (names_events && !line.empty()) events.emplace_back(take_field(line));
    if (!is_own_cost) return;
    for (const std::string& event : events) {
      const auto count = parse_number<std::uint64_t>(take_field(line)).value_or(0);
      if (event == "Ir") {
        found.total += count;
        found.by_function[function] += count;
      }
      if (event == "D1mr" || event == "D1mw") found.cache_misses += count;
      if (event == "Bcm" || event == "Bim") found.branch_misses += count;
    }
  });
  return found;
}

}  // namespace ladder
