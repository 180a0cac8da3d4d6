#include "bench/solvers/contestant.hpp"

#include "bench/solvers/languages.hpp"
#include "datasets/input_error.hpp"
#include "datasets/text.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// Source files and programs, in order, leaving out whatever is hidden.
std::vector<fs::path> solvers_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != end(entry); ++entry) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name.starts_with("__")) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file() && (is_source(*entry) || is_program(*entry))) {
      files.push_back(entry->path().lexically_relative(folder));
    }
  }
  if (files.empty())
    throw InputError("{}: no C++, Python or Java files in this folder", display_name(folder));
  std::ranges::sort(files);
  return files;
}

}  // namespace

const std::vector<SolverKind>& built_in_solvers() {
  static const std::vector<SolverKind> all = [] {
    std::vector<SolverKind> kinds(library_solvers().begin(), library_solvers().end());
    kinds.insert(kinds.end(), peer_solvers().begin(), peer_solvers().end());
    return kinds;
  }();
  return all;
}

const SolverKind& find_solver(std::string_view name) {
  return find_named("solver", built_in_solvers(), fold(printable(name)));
}

std::vector<Contestant> find_contestants(const std::vector<std::string>& arguments,
                                         const fs::path& base) {
  std::vector<Contestant> found;
  const auto add = [&](const Contestant& next) {
    if (std::ranges::count(found, next.name, &Contestant::name) == 0) found.push_back(next);
  };
  const auto add_ours = [&](const SolverKind& kind) {
    add({.name = std::string(kind.name), .kind = &kind});
  };
  const auto add_file = [&](const fs::path& file) {
    add({.name = display_name(file), .file = base / file});
  };

  if (arguments.empty()) std::ranges::for_each(built_in_solvers(), add_ours);
  for (const std::string& argument : arguments) {
    const fs::path path = base / argument;
    const bool is_name = std::ranges::count(built_in_solvers(), argument, &SolverKind::name) > 0;
    if (is_name || (!fs::exists(path) && argument.find_first_of("./") == std::string::npos)) {
      add_ours(find_solver(argument));
    } else if (fs::is_directory(path)) {
      for (const fs::path& file : solvers_in(path)) add_file(argument / file);
    } else if (!fs::exists(path)) {
      throw InputError("{}: no such file or folder", display_name(path));
    } else if (is_source(path) || is_program(path)) {
      add_file(argument);
    } else {
      throw InputError(
          "{}: not a C++, Python or Java file, nor an executable that speaks the solver protocol",
          display_name(path));
    }
  }
  return found;
}

}  // namespace ladder
