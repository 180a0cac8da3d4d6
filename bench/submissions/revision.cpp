#include "bench/submissions/revision.hpp"

#include "bench/submissions/folders.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

fs::path path_from_top(const std::string& argument, const Repository& repository) {
  const std::string path = argument.substr(argument.find(':') + 1);
  const bool is_from_here = path.starts_with("./") || path.starts_with("../");
  return is_from_here ? repository.from_top(path) : fs::path(path);
}

void open_committed_folder(const CommitFiles& files, Submission& submission) {
  Paths code = files_under(submission.folder, files);
  std::erase_if(code, [&](const fs::path& file) {
    return language_of(file) == nullptr && !files.is_executable(file);
  });
  code.push_back(submission.folder);
  files.fetch(code);
  choose_solution(submission);
}

}  // namespace

bool open_revision(const Repository& repository, const std::string& commit, const fs::path& path,
                   Submission& submission) {
  const auto files = std::make_shared<const CommitFiles>(repository, commit);
  const auto place = files->real_path(files->top() / path);
  if (!place || !is_within(*place, files->top())) return false;
  submission.commit = files;
  for (fs::path& other : submission.withheld) other = files->in_commit(other);

  const FileTree::Kind kind = files->kind_of(*place, files->top());
  if (kind == FileTree::Kind::unreadable) {
    submission.trouble = {Status::unjudged, "it lies in a submodule whose commit this clone lacks"};
  } else if (kind == FileTree::Kind::folder) {
    submission.folder = *place;
    submission.shown_folder = path;
    open_committed_folder(*files, submission);
  } else {
    files->fetch({*place});
    submission.file = *place;
    submission.folder = place->parent_path();
    submission.shown_folder = path.parent_path();
    submission.reach = Reach::beside;
    if (!is_code(*place))
      submission.trouble = {Status::build, "it is not a file in any of " + language_names()};
  }
  return true;
}

fs::path working_path_of(const std::string& argument, const fs::path& folder) try {
  const Repository repository(folder);
  return repository.top() / path_from_top(argument, repository);
} catch (const InputError& error) {
  throw InputError("{}: {}", display_name(argument), error.what());
}

void open_revision(const std::string& argument, const fs::path& folder,
                   Submission& submission) try {
  const std::string revision = argument.substr(0, argument.find(':'));
  const Repository repository(folder);
  const auto commit = repository.commit_of(revision);
  if (!commit) {
    throw InputError("there is no revision {}{}", printable(revision),
                     repository.is_shallow()
                         ? " in this shallow clone; 'git fetch --deepen=1' adds a commit"
                         : "");
  }
  const fs::path path = path_from_top(argument, repository);
  if (open_revision(repository, *commit, path, submission)) return;
  const fs::path old_name =
      repository.commit_of("HEAD") ? repository.name_in(*commit, "HEAD", path) : path;
  if (old_name == path || !open_revision(repository, *commit, old_name, submission))
    throw InputError(
        "that revision has no such file; as in git, a path is from the top unless it starts with "
        "./");
  submission.notes.push_back(
      fmt::format("In that revision it was called {}.", display_name(old_name)));
} catch (const InputError& error) {
  throw InputError("{}: {}", display_name(argument), error.what());
}

}  // namespace ladder
