#include "bench/submissions/sources.hpp"

#include <algorithm>
#include <list>

namespace ladder {
namespace {

namespace fs = std::filesystem;

std::string_view take_name(std::string_view& text) {
  text = {std::ranges::find_if(text, is_name_part), text.end()};
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_name_part));
  text.remove_prefix(name.size());
  return name;
}

bool is_import(std::string_view line) {
  if (line.starts_with('#')) return take_name(line) == "include";
  if (line.starts_with("//") || line.starts_with('*')) return false;
  Mentions words;
  words.add(line);
  return words.has_file("import") || words.has_file("require") || line.starts_with("} from");
}

struct Source {
  fs::path path;
  Outline outline;
  Mentions imports;
  std::set<std::string, std::less<>> called;
  std::set<std::string, std::less<>> assigned;

  explicit Source(const fs::path& file) : path(file) {
    const std::string text = read_source(file);
    outline = outline_of(text, language_of(file)->syntax);
    for (std::string_view rest = text; !rest.empty();) {
      if (const std::string_view line = trim(take_line(rest)); is_import(line)) imports.add(line);
    }
    const std::string code = code_only(text, language_of(file)->syntax);
    for (std::string_view rest = code; !rest.empty();) {
      const std::string_view name = take_name(rest);
      const std::string_view next =
          rest.substr(std::min(rest.size(), rest.find_first_not_of(" \t")), 1);
      if (next == "(" || next == "<" || next == "[") called.emplace(name);
      if (next == "=" || next == "[" || next == "{") assigned.emplace(name);
    }
  }

  [[nodiscard]] bool defines(const Function& wanted) const {
    return std::ranges::any_of(outline.functions, [&](const Function& own) {
      return own.name == wanted.name && own.parameters == wanted.parameters &&
             own.owner == wanted.owner;
    });
  }

  [[nodiscard]] bool uses(const Source& other) const {
    const Linking linking = language_of(path)->linking;
    if (linking == Linking::by_import || is_header(other.path)) {
      const bool is_package = other.path.stem() == "__init__" || other.path.stem() == "index";
      return imports.has_file(other.path.filename().string()) ||
             (is_package && imports.has_file(other.path.parent_path().filename().string()));
    }
    const auto is_named = [&](const std::string& name) { return outline.names.contains(name); };
    const auto is_foreign = [&](const std::string& name) {
      return is_named(name) && !outline.classes.contains(name);
    };
    if (std::ranges::any_of(other.outline.classes, is_foreign)) return true;
    // An interface, an enumeration or a record is known by its file's name.
    if (linking == Linking::by_class) return is_foreign(other.path.stem());
    if (other.outline.functions.empty()) return std::ranges::any_of(other.assigned, is_named);
    return imports.has_file(other.path.filename().string()) ||
           std::ranges::any_of(other.outline.functions, [&](const Function& function) {
             return function.name != "main" && called.contains(function.name) && !defines(function);
           });
  }
};

}  // namespace

void Mentions::add(std::string_view text) {
  while (!text.empty()) words_.emplace(take_name(text));
}

bool Mentions::has_file(std::string_view name) const {
  for (name = name.substr(0, name.rfind('.')); !name.empty();) {
    if (const std::string_view word = take_name(name); !word.empty() && !words_.contains(word))
      return false;
  }
  return true;
}

bool Mentions::names_exactly(const fs::path& file) const {
  if (language_of(file) != nullptr) return has_file(file.filename().string());
  return file.has_extension() && has_file(file.filename().string() + '.');
}

Paths files_used_by(const fs::path& file, const Paths& others) {
  if (language_of(file) == nullptr) return {};
  std::list<Source> unused;
  for (const fs::path& other : others) {
    if (other != file && language_of(other) == language_of(file) && fs::is_regular_file(other))
      unused.emplace_back(other);
  }
  Paths paths;
  std::list<Source> used;
  used.emplace_back(file);
  const auto is_a_copy = [&](const Source& other) {
    return language_of(file)->linking != Linking::by_import &&
           std::ranges::any_of(used, [&](const Source& one) {
             return one.path.filename() == other.path.filename();
           });
  };
  for (const Source& user : used) {
    for (auto next = unused.begin(); next != unused.end();) {
      const auto other = next++;
      if (is_a_copy(*other) || !user.uses(*other)) continue;
      paths.push_back(other->path);
      used.splice(used.end(), unused, other);
    }
  }
  return paths;
}

}  // namespace ladder
