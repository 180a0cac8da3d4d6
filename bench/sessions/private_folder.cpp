#include "bench/sessions/private_folder.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <linux/magic.h>
#include <sys/vfs.h>

#include "bench/sessions/callgrind.hpp"
#include "bench/submissions/entry_points.hpp"
#include "bench/system/process.hpp"
#include "datasets/input_error.hpp"
#include "datasets/units.hpp"

namespace ladder {

namespace {

namespace fs = std::filesystem;

/// Why a confined process cannot read the file or folder that it is granted; empty if it can.
std::string why_unreadable_confined(const fs::path& path) {
  const TemporaryFolder folder;
  Confinement confinement(folder.path());
  confinement.allow_reading(path);
  Process trial({.command = with_input(path, {"/bin/sh", "-c", ":"}),
                 .workplace = {folder.path(), &confinement}},
                1024 * mebibyte);
  if (trial.wait(20)) return {};
  return printable(trim(trial.errors().empty() ? outcome_of(trial).detail : trial.errors()), 200);
}

/// WSL 2 has the drives of Windows on 9p, where Landlock's rules fail.
bool is_on_9p(const fs::path& path) {
  struct statfs system{};
  return ::statfs(path.c_str(), &system) == 0 && system.f_type == V9FS_MAGIC;
}

std::string on_9p(const fs::path& path) {
  return fmt::format(
      "{} is on a 9p file system, as /mnt/c is on WSL 2, and Landlock's rules fail there",
      display_name(path));
}

/// For what is read in place.
void grant(Confinement& confinement, const fs::path& path) {
  if (is_on_9p(path) && !why_unreadable_confined(path).empty())
    throw InputError("{}. Move it to Linux's own file system, or use --trust", on_9p(path));
  confinement.allow_reading(path);
}

std::string why_unconfinable() {
  const TemporaryFolder folder;
  const std::string cause = why_unreadable_confined(folder.path());
  if (cause.empty()) return {};
  if (cause == listener_is_taken)
    return fmt::format(
        "({}). WSL 2 does so with mirrored networking: set networkingMode=nat in .wslconfig, and "
        "restart it",
        cause);
  if (is_on_9p(folder.path()))
    return fmt::format("({}). Set TMPDIR to a folder on Linux's own file system",
                       on_9p(fs::temp_directory_path()));
  return fmt::format("({}). That takes Linux 5.13 with Landlock and seccomp", cause);
}

}  // namespace

void require_confinement() {
  static const std::string why = why_unconfinable();
  if (why.empty()) return;
  throw InputError(
      "this system cannot confine a solver {}. --trust runs solvers unconfined, with all your "
      "files and your network",
      why);
}

PrivateFolder::PrivateFolder(const Submission& submission, const Makeup& makeup)
    : submission_(submission),
      makeup_(makeup),
      own_(root_ / "own"),
      shown_top_(submission.shown_folder) {
  for (const char* part : {"build", "home"}) make_folder(root_ / part);
  if (makeup.top != submission.folder) {
    shown_top_ = (shown_top_ / makeup.top.lexically_relative(submission.folder)).lexically_normal();
    if (shown_top_ == ".") shown_top_.clear();
  }
  fetch(makeup, submission);
  // A task's files are written into the folder, where the user may have some of those names.
  const auto& task = submission.assignment.task;
  const Words attempts = attempts_of(submission.file, submission.assignment);
  const std::string source =
      attempts.empty() ? "" : attempts.at(submission.attempt.value_or(attempts.size() - 1));
  const bool is_rewritten = !attempts.empty() && source != read_source(submission.file);
  if (submission.is_trusted && submission.origin.student.empty() && !is_rewritten &&
      !(task && task->starts_anew())) {
    own_ = makeup.top;
    return;
  }
  if (!submission.is_trusted) confine();
  copy_own_files();
  if (is_rewritten) {
    fs::remove(place_of(submission.file));  // It may be a link to the original.
    write_file(place_of(submission.file), source);
  }
}

void PrivateFolder::confine() {
  Confinement& confinement = confinement_.emplace(root_.path());
  for (const fs::path& path : makeup_.outside) grant(confinement, path);
  confinement.copy = own_;
  if (submission_.commit) {
    confinement.original = submission_.commit->in_working_tree(makeup_.top);
  } else if (submission_.origin.enrolment.key.empty()) {
    confinement.original = fs::absolute(shown_top_ / ".");
  }
  const std::string home = root_ / "home";
  confinement.environment = {"HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8"};
  Tools tools = makeup_.tools;
  if (find_program(valgrind.program)) tools.push_back(valgrind);
  if (!is_run_as_it_is(submission_.file, submission_.assignment))
    confinement.probes_network = language_of(submission_.file)->probes_network;
  admit_tools(tools, confinement);
}

/// Large files are linked, and so are the packages beside it.
void PrivateFolder::copy_own_files() {
  std::uintmax_t room = 16 * mebibyte;
  for (const fs::path& path : makeup_.own) {
    const fs::path original = FileTree().real_path(path).value_or("");
    // The fingerprint may count it, so the copy cannot go without it.
    if (original.empty()) {
      throw InputError("{} was removed while the files beside {} were being copied; try again",
                       display_name(shown_top_ / path.lexically_relative(makeup_.top)),
                       display_name(submission_.file.filename()));
    }
    const bool is_folder = fs::is_directory(original);
    make_folder(is_folder ? place_of(path) : place_of(path).parent_path());
    if (is_folder) continue;

    if (const std::uintmax_t size = fs::file_size(original);
        size <= std::min(room, largest_small_file)) {
      room -= size;
      fs::copy_file(original, place_of(path));
      fs::permissions(place_of(path), fs::perms::owner_read | fs::perms::owner_write,
                      fs::perm_options::add);
      // Code may name its own files by their whole paths.
      if (confinement_ && !is_on_9p(original)) confinement_->allow_reading(original);
    } else {
      fs::create_symlink(original, place_of(path));
      if (confinement_) grant(*confinement_, original);
    }
  }
  for (const fs::path& path : makeup_.outside) {
    if (path.parent_path() == submission_.folder && !fs::exists(place_of(path)))
      fs::create_symlink(path, place_of(path));
  }
}

Job PrivateFolder::job(const Conditions& conditions) {
  Job job{.file = place_of(submission_.file),
          .folder = root_ / "build",
          .conditions = conditions,
          .workplace = workplace(),
          .tools = makeup_.tools,
          .flags = makeup_.flags};
  for (const fs::path& helper : submission_.helpers) job.helpers.push_back(place_of(helper));
  for (const fs::path& path : makeup_.own) job.own.push_back(place_of(path));
  return job;
}

Workplace PrivateFolder::workplace() {
  return {place_of(submission_.file).parent_path(), confinement_ ? &*confinement_ : nullptr};
}

std::string PrivateFolder::as_shown(std::string text) const {
  boost::replace_all(text, (own_ / "").string(), (shown_top_ / "").string());
  if (submission_.commit) boost::replace_all(text, (submission_.commit->top() / "").string(), "");
  boost::replace_all(text, (root_ / "build/").string(), "");
  boost::replace_all(text, (root_ / "home").string(), "~");
  return text;
}

std::string PrivateFolder::obstacle() const {
  if (!confinement_ || !submission_.commit) return {};
  for (const fs::path& name : confinement_->missed()) {
    if (!submission_.commit->real_path(makeup_.top / name))
      return fmt::format("it reads {}, which the working tree has and that commit does not",
                         display_name(name));
  }
  return {};
}

std::string PrivateFolder::denials() const {
  if (!confinement_ || confinement_->denials().empty()) return {};
  return fmt::format(
      "It was not allowed to {}. A solver has only its own files, unless it is run with --trust.",
      as_shown(show_list(confinement_->denials())));
}

fs::path PrivateFolder::place_of(const fs::path& file) const {
  return own_ / file.lexically_relative(makeup_.top);
}

}  // namespace ladder
