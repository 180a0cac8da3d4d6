#include "bench/system/git.hpp"

#include <iomanip>
#include <mutex>
#include <set>
#include <sstream>

#include "bench/system/process.hpp"
#include "bench/system/temporary_folder.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

Words split_at(const std::string& text, char separator) {
  std::istringstream stream(text);
  Words parts;
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

/// Where git keeps the objects of the submodules that were ever set up here, at any depth.
void add_submodule_stores(const fs::path& folder, std::set<fs::path>& stores) {
  std::error_code missing;
  if (fs::exists(folder / "HEAD", missing)) {
    stores.insert(folder / "objects");
    return add_submodule_stores(folder / "modules", stores);
  }
  for (const fs::path& inner : fs::directory_iterator(folder, missing))
    add_submodule_stores(inner, stores);
}

/// The path's new name, if the rename shows one: its own, or that of a file in it.
std::optional<fs::path> after_rename(const fs::path& path, const fs::path& from,
                                     const fs::path& to) {
  if (from == path) return to;
  if (!is_within(from, path)) return std::nullopt;
  const std::string below = from.string().substr(path.string().size());
  if (!to.string().ends_with(below)) return std::nullopt;
  return to.string().substr(0, to.string().size() - below.size());
}

}  // namespace

struct Repository::Known {
  std::recursive_mutex mutex;
  std::set<fs::path> submodule_stores;
  std::map<std::string, GitObjects> folders;
  std::map<std::string, std::string> texts;
  std::optional<Words> ignored;
};

Repository::Repository(const fs::path& folder)
    : top_(fs::absolute(folder / ".")), known_(std::make_shared<Known>()) {
  if (!find_program("git")) throw InputError("git is not installed, or not on PATH");
  prefix_ = git({"rev-parse", "--show-prefix"});
  top_ = git({"rev-parse", "--show-toplevel"});
  add_submodule_stores(top_ / git({"rev-parse", "--git-path", "modules"}),
                       known_->submodule_stores);
}

fs::path Repository::from_top(const fs::path& path) const {
  return (prefix_ / path / "").lexically_normal().parent_path();
}

fs::path Repository::store() const { return top_ / git({"rev-parse", "--git-common-dir"}); }

bool Repository::is_shallow() const {
  return git({"rev-parse", "--is-shallow-repository"}) == "true";
}

std::optional<std::string> Repository::commit_of(const std::string& revision) const try {
  return git({"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"});
} catch (const InputError&) {
  return std::nullopt;
}

Words Repository::commits_in(const std::string& range) const {
  return split_at(git({"rev-list", "--first-parent", "--end-of-options", range, "--"}), '\n');
}

std::optional<std::string> Repository::last_change(const std::string& revision,
                                                   const fs::path& path) const {
  const std::string commit =
      git({"rev-list", "-1", "--first-parent", revision, "--", path.empty() ? "." : path});
  return commit.empty() ? std::nullopt : std::optional(commit);
}

fs::path Repository::name_in(const std::string& other, const std::string& commit,
                             const fs::path& path) const {
  const Words fields = split_at(
      git({"diff-tree", "-r", "-z", "-M", "--diff-filter=R", "--name-status", commit, other}),
      '\0');
  for (std::size_t at = 0; at + 2 < fields.size(); at += 3) {
    if (const auto name = after_rename(path, fields[at + 1], fields[at + 2])) return *name;
  }
  return path;
}

std::string Repository::describe(const std::string& commit, const std::string& format) const {
  return printable(git({"log", "-1", "--no-show-signature", "--format=" + format, commit}), 200);
}

const GitObjects* Repository::entries_of(const GitObject& folder, const fs::path& path) const {
  const std::scoped_lock lock(known_->mutex);
  if (known_->folders.contains(folder.id)) return &known_->folders[folder.id];
  if (folder.is_submodule()) {
    // A repository that was cloned in place, and then added, keeps its own store.
    add_submodule_stores(top_ / path / ".git", known_->submodule_stores);
    if (!commit_of(folder.id)) return nullptr;
  }
  GitObjects entries;
  // Each line is "MODE KIND ID", a tab, and the name.
  for (const std::string& line : split_at(git({"ls-tree", "-z", folder.id}), '\0')) {
    const std::size_t tab = line.find('\t');
    const std::size_t id = line.rfind(' ', tab) + 1;
    entries[line.substr(tab + 1)] = {line.substr(0, line.find(' ')), line.substr(id, tab - id)};
  }
  return &(known_->folders[folder.id] = std::move(entries));
}

const std::string& Repository::text_of(const GitObject& file) const {
  const std::scoped_lock lock(known_->mutex);
  if (!known_->texts.contains(file.id))
    known_->texts.emplace(file.id, git({"cat-file", "blob", file.id}));
  return known_->texts[file.id];
}

const Words& Repository::ignored() const {
  const std::scoped_lock lock(known_->mutex);
  std::optional<Words>& ignored = known_->ignored;
  if (!ignored)
    ignored = split_at(
        git({"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"}),
        '\0');
  return *ignored;
}

// `git archive` would leave out or rewrite what the repository's attributes tell it to.
void Repository::check_out(const GitObjects& files, const fs::path& into) const {
  if (files.empty()) return;
  const TemporaryFolder scratch;
  std::string listing;
  for (const auto& [path, file] : files)
    listing += fmt::format("{} {}\t{}{}", file.mode, file.id, path, '\0');
  write_file(scratch / "listing", listing);
  const Words own_index{"GIT_INDEX_FILE=" + (scratch / "index").string()};
  git({"-c", "core.splitIndex=false", "update-index", "-z", "--index-info"}, own_index,
      scratch / "listing");
  git({"checkout-index", "--all", "--force", "--prefix=" + (into / "").string()}, own_index);
}

std::string Repository::git(Command arguments, Words variables, const fs::path& input) const {
  constexpr double seconds = 600;  // Only a git that hangs takes longer.
  const std::scoped_lock lock(known_->mutex);
  std::ostringstream stores;
  for (const fs::path& store : known_->submodule_stores)
    stores << std::quoted(store.string()) << ':';
  if (!known_->submodule_stores.empty())
    variables.push_back("GIT_ALTERNATE_OBJECT_DIRECTORIES=" + stores.str());
  arguments.insert(arguments.begin(), {"git", "-C", top_, "--literal-pathspecs"});
  arguments = with_input(input, arguments);
  Process process({arguments, variables}, 4096 * mebibyte);
  if (!process.wait(seconds)) {
    const std::string errors = process.errors();
    throw InputError("git: {}", printable(trim(errors.substr(0, errors.find('\n'))), 300));
  }
  std::string output = process.output();
  if (output.ends_with('\n')) output.pop_back();
  return output;
}

}  // namespace ladder
