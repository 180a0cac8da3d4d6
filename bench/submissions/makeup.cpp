#include "bench/submissions/makeup.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include <fmt/format.h>

#include "bench/submissions/entry_points.hpp"
#include "bench/submissions/folders.hpp"
#include "bench/submissions/own_files.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// The path itself, and all that it holds but hidden entries and what tools write as they run.
Paths everything_at(const fs::path& path, const FileTree& tree) {
  Paths all{path};
  for (std::size_t at = 0; at < all.size(); ++at) {
    const fs::path folder = all[at];
    if (tree.kind_of(folder, path) != FileTree::Kind::folder) continue;
    Words names = tree.names_in(folder);
    std::ranges::sort(names);
    for (const std::string& name : names) {
      const bool comes_and_goes =
          name.starts_with('.') || name == "__pycache__" || name == "ladder-failures";
      if (!comes_and_goes && !is_made_by_a_tool(folder / name, tree)) all.push_back(folder / name);
    }
  }
  return all;
}

/// As the user typed it. In a revision it is that revision's, if it has one.
std::optional<fs::path> place_of(const std::string& typed, const Submission& submission) {
  std::error_code too_long;
  const fs::path path = fs::weakly_canonical(fs::absolute(typed), too_long);
  if (submission.commit) {
    if (auto committed = submission.commit->real_path(submission.commit->in_commit(path)))
      return committed;
  }
  return FileTree().real_path(path);
}

/// The compiler runs in another folder, and may read whatever the user's flags name.
void add_flag(std::string flag, const Submission& submission, Makeup& makeup) {
  for (const std::string option :
       {"-I", "-L", "-isystem", "-iquote", "-idirafter", "-include", ""}) {
    if (!flag.starts_with(option) || flag == option) continue;
    if (const auto place = place_of(flag.substr(option.size()), submission)) {
      makeup.outside.push_back(*place);
      flag = option + place->string();
      break;
    }
  }
  makeup.flags.push_back(std::move(flag));
}

Paths named_packages(const Tools& tools, const Mentions& mentions) {
  Paths packages;
  if (missing_tool(tools)) return packages;
  for (const fs::path& folder : package_folders(tools)) {
    for (const fs::path& package : contents_of(folder)) {
      if (mentions.has_file(package.filename().string())) packages.push_back(package);
    }
  }
  return packages;
}

std::string cannot_read(const fs::path& path, const Submission& submission) {
  if (submission.commit && is_within(path, submission.commit->top())) {
    return fmt::format(
        "this clone lacks the commit that the submodule {} was at; 'git submodule update --init' "
        "or a fetch in it may add that",
        display_name(path.lexically_relative(submission.commit->top())));
  }
  return fmt::format(
      "Ladder may not read {}",
      display_name(is_within(path, submission.folder)
                       ? submission.shown_folder / path.lexically_relative(submission.folder)
                       : path));
}

std::optional<fs::path> ignored_file_named(const OwnFiles& own, const CommitFiles& commit) {
  const fs::path top = commit.in_working_tree(own.top);
  for (const fs::path& file : commit.ignored()) {
    fs::path name = file.lexically_relative(top);
    const auto is_named = [&](const fs::path& folder) {
      return own.mentions.has_file(folder.string());
    };
    if (is_within(file, top) && own.mentions.names_exactly(file) &&
        std::ranges::all_of(name.parent_path(), is_named))
      return name;
  }
  return std::nullopt;
}

std::string obstacle_for(const Submission& submission, const OwnFiles& own, const Paths& outside) {
  if (!own.unreadable.empty()) return cannot_read(own.unreadable.front(), submission);
  for (const fs::path& root : outside) {
    for (const fs::path& path : everything_at(root, submission.tree())) {
      if (submission.tree().kind_of(path, root) == FileTree::Kind::unreadable)
        return cannot_read(path, submission);
    }
  }
  const auto ignored =
      submission.commit ? ignored_file_named(own, *submission.commit) : std::nullopt;
  return ignored ? fmt::format("it names {}, which git ignores, so no commit has that file",
                               display_name(*ignored))
                 : "";
}

/// Names are taken from the root, so that moving the whole changes nothing.
std::string listing_of(const Paths& paths, const fs::path& root, const FileTree& tree) {
  std::string listing;
  for (const fs::path& path : paths) {
    if (tree.kind_of(path, root) == FileTree::Kind::file)
      listing +=
          fmt::format("{}\n{}\n", path.lexically_relative(root).string(), tree.digest_of(path));
  }
  return listing;
}

}  // namespace

Makeup makeup_of(const Submission& submission) {
  const FileTree& tree = submission.tree();
  const OwnFiles own = own_files(submission);
  Makeup makeup{.top = own.top, .own = own.paths, .withheld = own.withheld};

  const Language* language = language_of(submission.file);
  const bool is_source = !is_run_as_it_is(submission.file, submission.assignment);
  makeup.tools = is_source ? tools_of_source(submission) : tools_of_executable(submission.file);
  const std::string typed_flags =
      is_source && language->takes_flags ? submission.variant.flags : "";
  std::istringstream flags(typed_flags);
  for (std::string flag; flags >> std::quoted(flag);) add_flag(flag, submission, makeup);
  for (const Language& other : languages()) {
    const fs::path packages = submission.folder / other.packages_beside;
    const bool may_load_them =
        submission.reach != Reach::itself && (!is_source || &other == language);
    if (may_load_them && !other.packages_beside.empty() &&
        tree.kind_of(packages, packages) == FileTree::Kind::folder)
      makeup.outside.push_back(packages);
  }
  // Nothing holds a trusted solver to its own files.
  if (submission.is_trusted && submission.commit)
    makeup.outside.push_back(submission.commit->top());
  makeup.obstacle = obstacle_for(submission, own, makeup.outside);

  std::string all =
      fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n", submission.file.lexically_relative(own.top).string(),
                  submission.assignment.signature(), submission.is_trusted, typed_flags,
                  is_source ? versions_of(makeup.tools) : "", makeup.obstacle);
  all += parameters_text(submission.variant.parameters);
  all += listing_of(own.paths, own.top, tree);
  for (const Paths& roots : {makeup.outside, named_packages(makeup.tools, own.mentions)}) {
    for (const fs::path& root : roots)
      all += listing_of(everything_at(root, tree), root, tree) + '\n';
  }
  makeup.fingerprint = fingerprint(all);
  return makeup;
}

void fetch(const Makeup& makeup, const Submission& submission) {
  if (!submission.commit) return;
  Paths paths = makeup.own;
  for (const fs::path& root : makeup.outside)
    std::ranges::move(everything_at(root, *submission.commit), std::back_inserter(paths));
  submission.commit->fetch(paths);
}

}  // namespace ladder
