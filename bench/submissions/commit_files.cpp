#include "bench/submissions/commit_files.hpp"

#include <algorithm>

#include "bench/languages/language.hpp"
#include "bench/submissions/folders.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

fs::path moved(const fs::path& path, const fs::path& from, const fs::path& to) {
  if (path == from) return to;
  return is_within(path, from) ? to / path.lexically_relative(from) : path;
}

}  // namespace

Words CommitFiles::names_in(const fs::path& folder) const {
  if (!is_within(folder, top())) return FileTree::names_in(folder);
  Words names;
  const auto place = find(folder);
  if (const GitObjects* entries = place ? entries_of(*place) : nullptr) {
    for (const auto& [name, object] : *entries) names.push_back(name);
  }
  return names;
}

FileTree::Kind CommitFiles::kind_of(const fs::path& path, const fs::path& root) const {
  if (!is_within(path, top())) return FileTree::kind_of(path, root);
  const auto place = find(path);
  if (!place) return Kind::none;
  const fs::path real = top() / place->path;
  const bool is_link = path != top() && real != path;
  if (place->object.is_folder()) {
    if (is_link) return Kind::none;
    return place->object.is_submodule() && entries_of(*place) == nullptr ? Kind::unreadable
                                                                         : Kind::folder;
  }
  return is_link && std::ranges::any_of(real.lexically_relative(root), is_clutter) ? Kind::none
                                                                                   : Kind::file;
}

std::optional<fs::path> CommitFiles::real_path(const fs::path& path) const {
  if (!is_within(path, top())) return FileTree::real_path(path);
  const auto place = find(path);
  if (!place) return std::nullopt;
  return place->path.empty() ? top() : top() / place->path;
}

std::string CommitFiles::source_of(const fs::path& file) const {
  if (!is_within(file, top())) return FileTree::source_of(file);
  const auto place = find(file);
  const bool is_source = place && (language_of(file) != nullptr || place->object.is_executable());
  return is_source ? repository_.text_of(place->object) : "";
}

std::string CommitFiles::digest_of(const fs::path& file) const {
  if (!is_within(file, top())) return FileTree::digest_of(file);
  const auto place = find(file);
  return place ? place->object.mode + place->object.id : "";
}

fs::path CommitFiles::in_commit(const fs::path& path) const {
  return moved(path, repository_.top(), top());
}

fs::path CommitFiles::in_working_tree(const fs::path& path) const {
  return moved(path, top(), repository_.top());
}

Paths CommitFiles::ignored() const {
  Paths files;
  for (const std::string& name : repository_.ignored()) {
    const fs::path path = repository_.top() / name;
    if (std::ranges::any_of(fs::path(name), is_clutter)) continue;
    std::ranges::copy(name.ends_with('/') ? contents_of(path.parent_path()) : Paths{path},
                      std::back_inserter(files));
  }
  return files;
}

bool CommitFiles::is_executable(const fs::path& file) const {
  const auto place = find(file);
  return place && place->object.is_executable();
}

// A link is written as the file that it leads to.
void CommitFiles::fetch(const Paths& paths) const {
  GitObjects files;
  for (const fs::path& path : paths) {
    const auto place = is_within(path, top()) && !fs::exists(path) ? find(path) : std::nullopt;
    if (place && place->object.is_folder()) make_folder(path);
    if (place && !place->object.is_folder()) files[path.lexically_relative(top())] = place->object;
  }
  repository_.check_out(files, top());
}

std::optional<CommitFiles::Place> CommitFiles::find(const fs::path& path, int links_left) const {
  Place place{{}, root_};
  for (const fs::path& part : path.lexically_normal().lexically_relative(top())) {
    if (part.empty() || part == ".") continue;
    const GitObjects* entries = entries_of(place);
    if (entries == nullptr && place.object.is_submodule()) return place;
    if (entries == nullptr || !entries->contains(part)) return std::nullopt;
    const GitObject& next = entries->at(part);
    std::optional<Place> found = Place{place.path / part, next};
    if (next.is_link())
      found = links_left == 0
                  ? std::nullopt
                  : find(top() / place.path / repository_.text_of(next), links_left - 1);
    if (!found) return std::nullopt;
    place = std::move(*found);
  }
  return place;
}

const GitObjects* CommitFiles::entries_of(const Place& place) const {
  return place.object.is_folder() ? repository_.entries_of(place.object, place.path) : nullptr;
}

}  // namespace ladder
