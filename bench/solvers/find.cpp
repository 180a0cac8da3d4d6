#include "bench/solvers/find.hpp"

#include <fmt/ranges.h>

#include "bench/solvers/built_in.hpp"
#include "bench/solvers/user_solver.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

std::string language_names() {
  std::vector<std::string_view> names;
  for (const Language& language : languages()) names.push_back(language.name);
  return fmt::to_string(fmt::join(names, ", "));
}

/// In order, without what tools leave behind.
Paths contents_of(const fs::path& folder) {
  Paths paths;
  for (const fs::path& path : fs::directory_iterator(folder)) {
    const std::string name = path.filename();
    if (!name.starts_with('.') && name != "__pycache__" && name != "__MACOSX" &&
        name != "node_modules")
      paths.push_back(path);
  }
  std::ranges::sort(paths);
  return paths;
}

bool is_code(const fs::path& path) {
  return fs::is_regular_file(path) && (language_of(path) != nullptr || is_program(path));
}

/// Links to folders are not followed, since they may lead round in a circle.
bool is_real_folder(const fs::path& path) { return fs::is_directory(fs::symlink_status(path)); }

Paths code_under(const fs::path& folder) {
  Paths files;
  for (const fs::path& path : contents_of(folder)) {
    if (is_code(path)) files.push_back(path);
    if (is_real_folder(path)) std::ranges::copy(code_under(path), std::back_inserter(files));
  }
  return files;
}

class Collector {
 public:
  explicit Collector(const Search& search) : search_(search) {}

  Found found;

  void add(std::shared_ptr<Contestant> next) {
    const auto is_next = [&](const auto& known) { return known->info.name == next->info.name; };
    if (std::ranges::none_of(found.solvers, is_next)) found.solvers.push_back(std::move(next));
  }

  void add_argument(const std::string& argument) {
    const fs::path path = search_.base / argument;
    const bool is_name = std::ranges::count(built_in_solvers(), argument, &SolverKind::name) > 0;
    if (is_name || (!fs::exists(path) && argument.find_first_of("./") == std::string::npos)) {
      add(built_in_contestant(find_solver(argument)));
    } else if (!fs::exists(path)) {
      throw InputError("{}: no such file or folder", display_name(path));
    } else if (fs::is_directory(path)) {
      if (code_under(path).empty())
        throw InputError("{}: this folder has no file in any of {}", display_name(path),
                         language_names());
      add_folder(path, argument);
    } else if (is_code(path)) {
      add_file(path, argument);
    } else {
      throw InputError(
          "{}: not a file in any of {}, nor an executable that speaks the solver protocol",
          display_name(path), language_names());
    }
  }

 private:
  void add_file(const fs::path& file, const fs::path& shown) {
    add(user_contestant({display_name(shown), file, file, {}, search_.entry}));
  }

  // A script or a build that lies beside a source file is no second submission.
  [[nodiscard]] bool has_entry(const fs::path& file) const {
    if (!speaks_protocol(file)) return defined_entry(file, search_.entry).has_value();
    return read_file(file).find("ladder-protocol") != std::string::npos;
  }

  void add_folder(const fs::path& folder, const fs::path& shown) {
    Paths others = code_under(folder);
    const auto entries = std::ranges::stable_partition(
        others, [&](const fs::path& file) { return !has_entry(file); });
    if (entries.size() == 1 && others.size() > 1) {
      const fs::path file = others.back();
      others.pop_back();
      return add(user_contestant({display_name(shown), folder, file, others, search_.entry}));
    }
    for (const fs::path& path : contents_of(folder)) {
      const fs::path name = shown / path.filename();
      if (is_real_folder(path) && !code_under(path).empty()) {
        add_folder(path, name);
      } else if (is_code(path) && !is_support(path)) {
        add_file(path, name);
      } else {
        found.left_out.push_back(display_name(name));
      }
    }
  }

  /// A file that is never a submission unless it has an entry point.
  [[nodiscard]] bool is_support(const fs::path& file) const {
    return (is_header(file) || file.filename().string().starts_with("__")) && !has_entry(file);
  }

  const Search& search_;
};

}  // namespace

Found find_contestants(const std::vector<std::string>& arguments, const Search& search) {
  Collector collector(search);
  if (arguments.empty()) {
    for (const SolverKind& kind : built_in_solvers()) collector.add(built_in_contestant(kind));
  }
  for (const std::string& argument : arguments) collector.add_argument(argument);
  return std::move(collector.found);
}

std::string left_out_note(const Found& found) {
  if (found.left_out.empty()) return {};
  return fmt::format("Left out, as no solution in {}: {}.", language_names(),
                     fmt::join(found.left_out, ", "));
}

}  // namespace ladder
