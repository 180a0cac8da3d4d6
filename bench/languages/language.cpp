#include "bench/languages/language.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "bench/system/files.hpp"

namespace ladder {
namespace {

std::string extension_of(const std::filesystem::path& file) {
  return fold(printable(file.extension().string()));
}

/// A script is the user's code, so nothing that it names is taken unless PATH has it.
std::optional<std::string> interpreter_of(const std::filesystem::path& script) {
  std::string line;
  std::ifstream stream(script);
  if (stream.get() != '#' || stream.get() != '!' || !std::getline(stream, line))
    return std::nullopt;
  std::istringstream words(line);
  std::string word;
  while (words >> word && (word.ends_with("/env") || word.starts_with('-'))) {
  }
  const std::filesystem::path named = word;
  const auto found = find_program(named.filename().string());
  if (!found || !std::filesystem::is_regular_file(*found) ||
      (named.has_parent_path() && named != *found))
    return std::nullopt;
  return named.filename();
}

}  // namespace

std::string Job::arguments() const {
  std::string list;
  for (const std::string& name : task.arguments) {
    list += list.empty() ? "ladder_" : ",ladder_";
    list += name == "begin" || name == "end" ? name : (name == "file" ? "words[0]" : "words");
  }
  return list;
}

std::string Job::setup() const {
  const bool has_it = !task.setup.empty() &&
                      outline_of(read_source(file), language_of(file)->syntax).has(task.setup, 0);
  return has_it ? task.setup : "";
}

std::optional<Function> Job::counters() const {
  Paths files{file};
  files.insert(files.end(), helpers.begin(), helpers.end());
  for (const std::filesystem::path& source : files) {
    for (const Function& one :
         outline_of(read_source(source), language_of(file)->syntax).functions) {
      const bool has_the_name = one.name == "counters" || one.name == "Counters";
      if (has_the_name && one.parameters == 0 && !one.is_nested) return one;
    }
  }
  return std::nullopt;
}

std::string Job::unpack(std::string_view name) const {
  write_file(folder / name, adapter_file(name));
  return folder / name;
}

Stacks read_stacks(const Job& /*job*/, const Paths& files) {
  std::string text;
  for (const std::filesystem::path& file : files) text += read_file(file) + '\n';
  return parse_stacks(text);
}

const Language* language_of(const std::filesystem::path& file) {
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension_of(file)) > 0) return &language;
  }
  return nullptr;
}

bool is_runnable(const std::filesystem::path& file, const Assignment& assignment) {
  const Language* language = language_of(file);
  return language != nullptr && (assignment.is_program() || language->build != nullptr);
}

bool is_header(const std::filesystem::path& file) {
  return extension_of(file) == ".h" || extension_of(file) == ".hpp";
}

bool is_library_folder(const std::filesystem::path& folder) {
  return folder.filename() == "include" || folder.filename() == "inc" || folder.filename() == "lib";
}

Tools tools_of_executable(const std::filesystem::path& file) {
  const auto interpreter = interpreter_of(file);
  if (!interpreter) return {};
  for (const Language& language : languages()) {
    for (const Tool& tool : language.tools(file)) {
      if (tool.program == *interpreter) return {tool};
    }
  }
  return {{*interpreter}};
}

std::string read_source(const std::filesystem::path& file) {
  std::string source = read_file(file);
  if (source.starts_with("\xef\xbb\xbf")) source.erase(0, 3);
  return source;
}

// The shell gets the script and nothing else as code: the file is its `$0`, and the command `$@`.
Command with_private_streams(const Command& command, const std::string& output) {
  Command whole{"/bin/sh", "-c", R"(exec "$@" 3<&0 4>&1 < /dev/null > "$0")", output};
  whole.insert(whole.end(), command.begin(), command.end());
  return whole;
}

}  // namespace ladder
