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

Callgrind::Callgrind(Program& program) {
  const Confinement* confinement = program.workplace.confinement;
  folder_ = confinement == nullptr ? std::make_unique<TemporaryFolder>()
                                   : std::make_unique<TemporaryFolder>(confinement->folder());
  const std::string out = boost::replace_all_copy((*folder_ / "call").string(), "%", "%%");
  // A .valgrindrc among the solver's files must not change what is counted.
  program.command.insert(
      program.command.begin(),
      {valgrind.program, "--command-line-only=yes", "--tool=callgrind", "--quiet", "--vgdb=no",
       fmt::format("--main-stacksize={}", stack_bytes), "--zero-before=*getresuid*",
       "--dump-before=*getresgid*", "--separate-recs=1", "--compress-strings=no", "--dump-line=no",
       "--callgrind-out-file=" + out});
}

std::vector<Counts> Callgrind::take_calls() {
  std::vector<Counts> calls;
  for (;; ++taken_) {
    const std::filesystem::path file = *folder_ / fmt::format("call.{}", taken_ + 1);
    if (!std::filesystem::is_regular_file(file)) return calls;
    calls.push_back(instructions_by_function(read_file(file)));
    std::filesystem::remove(file);
  }
}

Counts instructions_by_function(std::string_view profile) {
  Counts counts;
  std::string function;
  bool is_of_a_callee = false;
  for_each_line(profile, [&](std::string_view line, std::size_t /*number*/) {
    if (line.starts_with("fn=")) function = plain_name(std::string(line.substr(3)));
    const bool is_cost = line.find_first_of("=:") == std::string_view::npos;
    if (is_cost && !is_of_a_callee && !function.empty())
      counts[function] += parse_number<std::uint64_t>(line.substr(line.rfind(' ') + 1)).value_or(0);
    is_of_a_callee = line.starts_with("calls=");
  });
  return counts;
}

}  // namespace ladder
