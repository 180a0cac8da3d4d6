#include "bench/submissions/own_files.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include <fmt/format.h>

#include "bench/submissions/sources.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_copy = mebibyte;

/// In no order, and without a look at each, since there may be very many.
Words names_in(const fs::path& folder) {
  Words names;
  std::error_code unreadable;
  for (const fs::path& path : fs::directory_iterator(folder, unreadable)) {
    if (std::string name = path.filename(); !is_clutter(name)) names.push_back(std::move(name));
  }
  return names;
}

bool is_made_by_a_tool(const fs::path& path) {
  std::error_code no_folder;
  const auto has = [&](const char* name) { return fs::exists(path / name, no_folder); };
  return fs::is_directory(path, no_folder) &&
         (has("pyvenv.cfg") || (has(".lock") && (has("grades.jsonl") || has("samples.jsonl"))));
}

/// A link to a folder may lead round in a circle, so it is not one.
bool is_real_folder(const fs::path& path) {
  std::error_code missing;
  return fs::is_directory(fs::symlink_status(path, missing));
}

bool is_file_of(const fs::path& path, const fs::path& root) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing) || ::access(path.c_str(), R_OK) != 0) return false;
  // ".." counts as hidden.
  return !fs::is_symlink(path) || std::ranges::none_of(fs::relative(path, root), is_clutter);
}

void add_files(const fs::path& folder, const fs::path& root, Paths& files) {
  for (const fs::path& path : contents_of(folder)) {
    if (is_file_of(path, root)) files.push_back(path);
    if (is_real_folder(path)) add_files(path, root, files);
  }
}

/// Those that the source names. Each of them that is source may name more.
Words named_among(Words names, const fs::path& folder, const fs::path& root, Mentions& mentions) {
  Words named;
  for (std::size_t before = SIZE_MAX; std::exchange(before, named.size()) != named.size();) {
    std::erase_if(names, [&](const std::string& name) {
      if (!mentions.has_file(name)) return false;
      if (is_file_of(folder / name, root)) mentions.add_source(folder / name);
      named.push_back(name);
      return true;
    });
  }
  return named;
}

}  // namespace

bool is_clutter(const std::string& name) {
  return name.starts_with('.') || name == "__pycache__" || name == "__MACOSX" ||
         name == "node_modules" || name == "venv" || name == "site-packages" ||
         name == "ladder-failures";
}

Paths contents_of(const fs::path& folder) {
  Words names = names_in(folder);
  std::ranges::sort(names);
  Paths paths;
  for (const std::string& name : names) {
    if (!is_made_by_a_tool(folder / name)) paths.push_back(folder / name);
  }
  return paths;
}

Paths files_under(const fs::path& folder) {
  Paths files;
  add_files(folder, folder, files);
  return files;
}

Paths own_files(const fs::path& folder, const Paths& needed, const Paths& withheld) {
  std::size_t room = 2000;
  std::set<fs::path> own;
  Mentions mentions;
  for (const fs::path& file : needed) mentions.add_source(file);
  for (std::deque<fs::path> left{folder}; !left.empty(); left.pop_front()) {
    Words names = names_in(left.front());
    Words named = named_among(names, left.front(), folder, mentions);
    if (names.size() > room) names = std::move(named);
    room -= std::min(room, names.size());
    std::ranges::sort(names);
    for (const std::string& name : names) {
      const fs::path path = left.front() / name;
      const bool is_folder = is_real_folder(path) && !is_made_by_a_tool(path);
      if (is_folder) left.push_back(path);
      if (is_folder || is_file_of(path, folder)) own.insert(path.lexically_relative(folder));
    }
  }
  for (const fs::path& file : withheld) own.erase(file.lexically_relative(folder));
  for (const fs::path& file : needed) own.insert(file.lexically_relative(folder));
  return {own.begin(), own.end()};
}

Paths furnish(const fs::path& from, const Paths& files, const fs::path& to) {
  std::uintmax_t room = 16 * mebibyte;
  Paths originals;
  for (const fs::path& name : files) {
    const fs::path original = fs::canonical(from / name);
    const bool is_folder = fs::is_directory(original);
    make_folder(is_folder ? to / name : (to / name).parent_path());
    if (is_folder) continue;
    originals.push_back(original);
    if (const std::uintmax_t size = fs::file_size(original); size <= std::min(room, largest_copy)) {
      room -= size;
      fs::copy_file(original, to / name);
      fs::permissions(to / name, fs::perms::owner_read | fs::perms::owner_write,
                      fs::perm_options::add);
    } else {
      fs::create_symlink(original, to / name);
    }
  }
  if (const fs::path modules = from / "node_modules"; is_real_folder(modules))
    fs::create_symlink(originals.emplace_back(fs::canonical(modules)), to / modules.filename());
  return originals;
}

std::string fingerprint_of_files(const fs::path& folder, const Paths& files) {
  std::string all;
  for (const fs::path& name : files) {
    const fs::path file = folder / name;
    if (fs::is_directory(file)) continue;
    all += name.string();
    all += fs::file_size(file) <= largest_copy
               ? fingerprint(read_file(file))
               : fmt::format(" {} {} ", fs::file_size(file),
                             fs::last_write_time(file).time_since_epoch().count());
  }
  return fingerprint(all);
}

}  // namespace ladder
