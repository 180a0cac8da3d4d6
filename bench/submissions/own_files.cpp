#include "bench/submissions/own_files.hpp"

#include <algorithm>
#include <list>

#include "bench/submissions/folders.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;
using Kind = FileTree::Kind;

/// A file may lie in a home folder, or beside a data set. Copying this many takes a moment.
constexpr std::size_t most_unnamed_entries = 2000;

/// These come and go beside a solver, and each change would stop a run from resuming.
bool is_document_or_log(const fs::path& path) {
  return std::ranges::any_of(
      std::array{".md", ".pdf", ".html", ".png", ".jpg", ".svg", ".log", ".out", ".err"},
      [&](const char* extension) { return path.extension() == extension; });
}

/// No source names these, since its compiler searches them unasked.
bool is_searched(const fs::path& path) {
  return is_library_folder(path) || path.extension() == ".jar";
}

/// The `src` that a compiled file lies in, either directly or in the folders of its package.
std::optional<fs::path> source_folder_of(const fs::path& file) {
  const Language* language = language_of(file);
  if (language == nullptr || language->linking == Linking::by_import) return std::nullopt;
  fs::path folder = file.parent_path();
  const std::string package = '/' + language->package_folder(file);
  if (package != "/" && folder.string().ends_with(package))
    folder = folder.string().substr(0, folder.string().size() - package.size());
  if (folder.string().ends_with("/src/main/java")) folder = folder.parent_path().parent_path();
  const bool is_source = folder.filename() == "src" || folder.filename() == "source";
  return is_source ? std::optional(folder) : std::nullopt;
}

class Gatherer {
 public:
  explicit Gatherer(const Submission& submission)
      : submission_(submission), tree_(submission.tree()), found_{.top = submission.folder} {}

  OwnFiles gather() && {
    for (const fs::path& file : submission_.helpers) give_needed(file);
    give_needed(submission_.file);
    if (submission_.reach == Reach::itself) {
      note_what_it_names_beside_it();
    } else {
      give_whole_levels();
      if (submission_.reach == Reach::beside) offer_its_project();
      give_what_is_named();
    }
    found_.paths.assign(given_.begin(), given_.end());
    return std::move(found_);
  }

 private:
  void give_needed(const fs::path& file) {
    given_.insert(file);
    found_.mentions.add(tree_.source_of(file));
  }

  [[nodiscard]] Paths entries_of(const fs::path& folder) const {
    Paths entries;
    Words names = tree_.names_in(folder);
    std::ranges::sort(names);
    for (const std::string& name : names) {
      if (!is_clutter(name)) entries.push_back(folder / name);
    }
    return entries;
  }

  [[nodiscard]] bool is_anothers(const fs::path& path) const {
    return std::ranges::count(submission_.withheld, path) > 0;
  }

  /// Says what it is, or `none` if it is not for this solver.
  Kind give(const fs::path& path) {
    if (given_.contains(path)) return tree_.kind_of(path, found_.top);
    if (is_anothers(path) || is_made_by_a_tool(path, tree_)) return Kind::none;
    const Kind kind = tree_.kind_of(path, found_.top);
    if (kind == Kind::file || kind == Kind::folder) given_.insert(path);
    return kind;
  }

  /// Gives all the entries of these folders if there is room for them, and returns the folders
  /// among those. Either way, the source may yet name them.
  Paths open(const Paths& folders, bool gives_unnamed = true) {
    Paths entries;
    for (const fs::path& folder : folders) {
      if (opened_.insert(folder).second)
        std::ranges::move(entries_of(folder), std::back_inserter(entries));
    }
    unnamed_.insert(unnamed_.end(), entries.begin(), entries.end());
    if (!gives_unnamed || entries.size() > room_) return {};
    room_ -= entries.size();
    Paths inner;
    for (const fs::path& entry : entries) {
      if (!is_document_or_log(entry) && give(entry) == Kind::folder) inner.push_back(entry);
    }
    return inner;
  }

  void give_whole_levels() {
    for (Paths level{submission_.folder}; !level.empty();) level = open(level);
  }

  void offer_its_project() {
    const auto sources = source_folder_of(submission_.file);
    if (!sources) return;
    found_.top = sources->parent_path();
    Paths folders{*sources};
    // The folders on the way down to the file hold the packages beside its own.
    for (fs::path folder = submission_.folder; folder != *sources; folder = folder.parent_path())
      folders.push_back(folder);
    for (const fs::path& entry : entries_of(found_.top)) {
      if (is_library_folder(entry)) unnamed_.push_back(entry);
    }
    open(folders, /*gives_unnamed=*/false);
  }

  /// Each source file that is named may name more.
  void give_what_is_named() {
    for (auto next = unnamed_.begin(); next != unnamed_.end();) {
      if (!is_searched(*next) && !found_.mentions.has_file(next->filename().string())) {
        ++next;
        continue;
      }
      const fs::path path = *next;
      next = unnamed_.erase(next);
      if (give_named(path)) next = unnamed_.begin();
    }
  }

  /// True if there may be more to give now.
  bool give_named(const fs::path& path) {
    const Kind kind = give(path);
    const bool is_meant = found_.mentions.names_exactly(path);
    if (is_anothers(path) && is_meant && !given_.contains(path)) found_.withheld.push_back(path);
    if (kind == Kind::unreadable && (is_meant || is_searched(path) || !path.has_extension()))
      found_.unreadable.push_back(path);
    if (kind == Kind::folder && !opened_.contains(path)) {
      open({path}, /*gives_unnamed=*/is_within(path, submission_.folder));
      return true;
    }
    const std::string source = kind == Kind::file ? tree_.source_of(path) : "";
    found_.mentions.add(source);
    return !source.empty();
  }

  void note_what_it_names_beside_it() {
    for (const fs::path& entry : entries_of(submission_.folder)) {
      if (entry != submission_.file && found_.mentions.names_exactly(entry))
        found_.withheld.push_back(entry);
    }
  }

  const Submission& submission_;
  const FileTree& tree_;
  OwnFiles found_;
  std::set<fs::path> given_;
  std::set<fs::path> opened_;
  std::list<fs::path> unnamed_;  ///< Entries that no source has named so far, given or not.
  std::size_t room_ = most_unnamed_entries;
};

}  // namespace

OwnFiles own_files(const Submission& submission) { return Gatherer(submission).gather(); }

}  // namespace ladder
