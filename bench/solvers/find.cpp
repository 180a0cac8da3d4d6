#include "bench/solvers/find.hpp"

#include "bench/solvers/built_in.hpp"
#include "bench/solvers/languages/language.hpp"
#include "bench/solvers/user_solver.hpp"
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
    } else if (entry->is_regular_file() && (language_of(*entry) != nullptr || is_program(*entry))) {
      files.push_back(entry->path().lexically_relative(folder));
    }
  }
  if (files.empty())
    throw InputError("{}: no C++, Python or Java files in this folder", display_name(folder));
  std::ranges::sort(files);
  return files;
}

}  // namespace

Contestants find_contestants(const std::vector<std::string>& arguments, const fs::path& base) {
  Contestants found;
  const auto add = [&](std::shared_ptr<Contestant> next) {
    const auto is_next = [&](const auto& known) { return known->info.name == next->info.name; };
    if (std::ranges::none_of(found, is_next)) found.push_back(std::move(next));
  };
  const auto add_ours = [&](const SolverKind& kind) { add(built_in_contestant(kind)); };
  const auto add_file = [&](const fs::path& file) {
    add(user_contestant(display_name(file), base / file));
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
    } else if (language_of(path) != nullptr || is_program(path)) {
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
