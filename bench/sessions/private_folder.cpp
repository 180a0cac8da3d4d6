#include "bench/sessions/private_folder.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "bench/sessions/callgrind.hpp"
#include "bench/submissions/entry_points.hpp"
#include "bench/submissions/own_files.hpp"
#include "bench/system/process.hpp"
#include "datasets/input_error.hpp"
#include "datasets/units.hpp"

namespace ladder {

namespace fs = std::filesystem;

void require_confinement() {
  static const std::string cause = [] {
    const TemporaryFolder folder;
    Confinement confinement(folder.path());
    Process trial({.command = {"/bin/sh", "-c", ":"}, .workplace = {folder.path(), &confinement}},
                  1024 * mebibyte);
    if (trial.wait(20)) return std::string();
    return printable(trim(trial.errors().empty() ? outcome_of(trial).detail : trial.errors()), 200);
  }();
  if (cause.empty()) return;
  throw InputError(
      "this system cannot confine a solver ({}). That takes Linux 5.13 with Landlock and seccomp. "
      "--trust runs solvers unconfined, with all your files and your network",
      cause);
}

Paths own_files(const Submission& submission) {
  Paths needed = submission.helpers;
  needed.push_back(submission.file);
  return own_files(submission.folder, needed, submission.withheld);
}

PrivateFolder::PrivateFolder(const Submission& submission)
    : submission_(submission), own_(root_ / "own") {
  for (const char* part : {"build", "home"}) make_folder(root_ / part);
  // A task's files are written into the folder, where the user may have some of those names.
  const auto& task = submission.assignment.task;
  if (submission.is_trusted && submission.origin.student.empty() &&
      !(task && task->starts_anew())) {
    own_ = submission.folder;
    return;
  }
  const Paths originals = furnish(submission.folder, own_files(submission), own_);
  if (submission.is_trusted) return;

  Confinement& confinement = confinement_.emplace(root_.path());
  for (const fs::path& original : originals) confinement.allow_reading(original);
  confinement.copy = own_;
  if (submission.origin.id.empty())
    confinement.original = fs::absolute(submission.shown_folder / ".");
  const std::string home = root_ / "home";
  confinement.environment = {"HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8"};
  if (is_run_as_it_is(submission.file, submission.assignment)) {
    admit_tools(tools_of_executable(submission.file), confinement);
  } else {
    Tools tools = language_of(submission.file)->tools(submission.file);
    if (find_program(valgrind.program)) tools.push_back(valgrind);
    admit_tools(tools, confinement);
    confinement.probes_network = language_of(submission.file)->probes_network;
  }
}

Job PrivateFolder::job(const Conditions& conditions) {
  Job job{.file = place_of(submission_.file),
          .folder = root_ / "build",
          .conditions = conditions,
          .workplace = workplace(),
          .flags_folder = submission_.flags_folder};
  for (const fs::path& helper : submission_.helpers) job.helpers.push_back(place_of(helper));
  return job;
}

Workplace PrivateFolder::workplace() {
  return {place_of(submission_.file).parent_path(), confinement_ ? &*confinement_ : nullptr};
}

std::string PrivateFolder::as_shown(std::string text) const {
  boost::replace_all(text, (own_ / "").string(), (submission_.shown_folder / "").string());
  boost::replace_all(text, (root_ / "build/").string(), "");
  boost::replace_all(text, (root_ / "home").string(), "~");
  return text;
}

std::string PrivateFolder::denials() const {
  if (!confinement_ || confinement_->denials().empty()) return {};
  return fmt::format(
      "It was not allowed to {}. A solver has only its own files, unless it is run with --trust.",
      as_shown(show_list(confinement_->denials())));
}

fs::path PrivateFolder::place_of(const fs::path& file) const {
  return own_ / file.lexically_relative(submission_.folder);
}

}  // namespace ladder
