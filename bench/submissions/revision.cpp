#include "bench/submissions/revision.hpp"

#include "bench/submissions/own_files.hpp"
#include "bench/submissions/sources.hpp"
#include "datasets/input_error.hpp"

namespace ladder {

namespace fs = std::filesystem;

bool open_revision(const Repository& repository, const std::string& commit, const fs::path& path,
                   Submission& submission) {
  const fs::path top = repository.check_out(
      commit, submission.unpacked.emplace_back(std::make_shared<TemporaryFolder>())->path());
  // A link that was committed may lead anywhere.
  const fs::path place = fs::weakly_canonical(top / path);
  if (!fs::exists(place) || !is_within(place, top)) return false;
  submission.flags_folder = top / repository.from_top("");
  if (fs::is_directory(place)) {
    submission.folder = place;
    submission.shown_folder = path;
    choose_solution(submission);
    return true;
  }
  submission.file = place;
  submission.folder = place.parent_path();
  submission.shown_folder = path.parent_path();
  if (!is_code(place))
    submission.trouble = {Status::build, "it is not a file in any of " + language_names()};
  return true;
}

void open_revision(const std::string& argument, const fs::path& folder,
                   Submission& submission) try {
  const std::string revision = argument.substr(0, argument.find(':'));
  const std::string path = argument.substr(revision.size() + 1);
  const Repository repository(folder);
  const auto commit = repository.commit_of(revision);
  if (!commit) {
    throw InputError("there is no revision {}{}", printable(revision),
                     repository.is_shallow()
                         ? " in this shallow clone; 'git fetch --deepen=1' adds a commit"
                         : "");
  }
  const bool is_from_here = path.starts_with("./") || path.starts_with("../");
  if (!open_revision(repository, *commit, is_from_here ? repository.from_top(path) : fs::path(path),
                     submission))
    throw InputError(
        "that revision has no such file; as in git, a path is from the top unless it starts with "
        "./");
} catch (const InputError& error) {
  throw InputError("{}: {}", display_name(argument), error.what());
}

Paths tracked_paths(const Submission& submission, const fs::path& path) {
  const fs::path top = submission.unpacked.front()->path() / "tree";
  if (fs::is_directory(top / path) || !submission.trouble.ok()) return {path};
  const Paths beside = files_under(submission.folder);
  Paths used = files_used_by(submission.file, beside);
  used.push_back(submission.file);
  std::string source;
  Paths tracked{path};
  for (const fs::path& file : used) {
    source += read_file(file);
    tracked.push_back(file.lexically_relative(top));
  }
  for (const fs::path& file : beside) {
    if (!is_code(file) && source.find(file.filename().string()) != std::string::npos)
      tracked.push_back(file.lexically_relative(top));
  }
  return tracked;
}

}  // namespace ladder
