// A user's solver: whose fault it is if it fails, and what its author is told. solver_build.cpp
// builds and starts it.

#include "bench/sessions/user_solver.hpp"

#include <fmt/ranges.h>

#include "bench/sessions/particulars.hpp"
#include "bench/sessions/solver_build.hpp"
#include "bench/sessions/surroundings.hpp"
#include "bench/submissions/sources.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

class UserSolver final : public Contestant {
 public:
  /// `others_have_rows` is of the other solutions in its file.
  explicit UserSolver(Submission submission, bool others_have_rows = false)
      : Contestant({.name = submission.name + name_ending(submission.variant.parameters),
                    .idea = "your solver",
                    .parameters = submission.variant.parameters},
                   particulars_of(submission)),
        submission_(std::move(submission)),
        others_have_rows_(others_have_rows) {
    if (!submission_.trouble.ok()) failure_ = submission_.trouble;
  }

  Traits build(const Conditions& conditions) override {
    if (failure_) throw SolverFailure(*failure_);
    try {
      if (!traits_) {
        if (!is_executable()) require_language();
        traits_ = its_build().build(conditions, others_have_rows_);
      }
      return *traits_;
    } catch (const SolverFailure& failure) {
      // What was interrupted may work the next time.
      if (failure.outcome.is_of_the_surroundings()) throw;
      failure_ = verdict_on_build(failure.outcome, conditions);
    } catch (const fs::filesystem_error& error) {
      failure_ = {Status::unjudged, fmt::format("{}: {}", display_name(error.path1().filename()),
                                                error.code().message())};
    } catch (const InputError& error) {
      const std::string no_room = lack_of_space(error.what());
      failure_ = {Status::unjudged, no_room.empty() ? error.what() : no_room};
    }
    throw SolverFailure(*failure_);
  }

  std::unique_ptr<Session> start(const Conditions& conditions) override {
    if (source_digests() != watched_digests_) {
      throw InputError(
          "{} was edited during the run, or a file that it uses was; undo that to resume, or "
          "choose another --out",
          info.name);
    }
    return its_build().start(conditions);
  }

  LineSamples take_samples() override { return build_ ? build_->take_samples() : LineSamples{}; }

  [[nodiscard]] std::string readable(const std::string& detail) const override {
    if (!folder_ || detail.empty()) return detail;
    std::string text = folder_->as_shown(detail);
    if (build_) text = build_->readable(text);
    for (const std::string& sentence : {denials(), on_withheld_files()}) {
      if (!sentence.empty()) text = fmt::format("{}\n{}", trim(text), sentence);
    }
    return text;
  }

  [[nodiscard]] Outcome unless_hindered(Outcome outcome) const override {
    if (outcome.ok() || outcome.status == Status::unjudged || outcome.status == Status::skipped ||
        !makeup_)
      return outcome;
    std::string cause = makeup_->obstacle;
    if (cause.empty() && folder_) cause = folder_->obstacle();
    if (cause.empty()) cause = lack_of_space(outcome.detail);
    if (cause.empty()) return outcome;
    return {Status::unjudged,
            fmt::format("{}.\nThat may be why it failed: {}", cause, outcome.detail)};
  }

  [[nodiscard]] Conduct conduct() const override {
    return {.denials = denials(), .may_have_written = !build_ || build_->may_have_written()};
  }

  std::string fingerprint() override {
    return submission_.trouble.ok() ? makeup().fingerprint : submission_.trouble.detail;
  }

  void freeze() override {
    if (!submission_.trouble.ok() || folder_) return;
    const auto missing = is_executable() ? std::nullopt : missing_tool(makeup().tools);
    if (missing) throw InputError("{}: {}", info.name, *missing);
    if (!private_folder().is_in_place()) return;
    watched_source_ = used_source();
    watched_source_.push_back(submission_.file);
    watched_digests_ = source_digests();
  }

  bool takes(const EntryPoint& entry, const Conditions& conditions) {
    return its_build().takes(entry, conditions);
  }

 private:
  [[nodiscard]] const Assignment& assignment() const { return submission_.assignment; }
  [[nodiscard]] std::string denials() const { return folder_ ? folder_->denials() : ""; }
  [[nodiscard]] bool is_executable() const {
    return is_run_as_it_is(submission_.file, assignment());
  }

  /// Empty unless it names or has tried to read a file that was kept from it on purpose.
  [[nodiscard]] std::string on_withheld_files() const {
    const bool is_alone = submission_.reach == Reach::itself;
    if (!makeup_ || (makeup_->withheld.empty() && (!is_alone || denials().empty()))) return {};
    if (is_alone)
      return "A file that is graded alone gets none of the files beside it. To give it more, put "
             "its files in a folder of their own, and name that folder with --one.";
    return fmt::format(
        "It was not given {}, since solvers that are named together do not see one another. If it "
        "needs that, name it in a command of its own.",
        display_name(makeup_->withheld.front().filename()));
  }

  [[nodiscard]] Outcome verdict_on_build(Outcome failure, const Conditions& conditions) const {
    if (failure.status == Status::crash) failure.status = Status::build;
    failure = unless_hindered(failure);
    if (failure.status != Status::build || is_executable()) return failure;
    const std::string trouble = trouble_with_tools(submission_, conditions);
    return trouble.empty() ? failure : Outcome{Status::unjudged, trouble};
  }

  const Makeup& makeup() {
    if (!makeup_) makeup_ = makeup_of(submission_);
    return *makeup_;
  }

  /// The source files that its file uses, at any remove.
  [[nodiscard]] Paths used_source() const {
    if (!makeup_ || !submission_.helpers.empty()) return submission_.helpers;
    return files_used_by(submission_.file, makeup_->own);
  }

  [[nodiscard]] std::string source_digests() const {
    std::string digests;
    for (const fs::path& file : watched_source_)
      digests += fs::exists(file) ? FileTree().digest_of(file) : "gone";
    return digests;
  }

  PrivateFolder& private_folder() {
    return folder_ ? *folder_ : folder_.emplace(submission_, makeup());
  }

  SolverBuild& its_build() {
    if (build_) return *build_;
    PrivateFolder& folder = private_folder();
    return build_.emplace(submission_, folder, is_executable() ? Paths{} : used_source());
  }

  /// Its language must be installed, and able to do what is asked.
  void require_language() const {
    const Language& language = *language_of(submission_.file);
    if (!is_runnable(submission_.file, assignment())) {
      throw SolverFailure({Status::unjudged,
                           fmt::format("{} is taken only as a whole program, so give --task to say "
                                       "what it reads and prints",
                                       language.name),
                           /*is_about_the_files=*/true});
    }
    if (const auto missing = missing_tool(tools_of_source(submission_)))
      throw SolverFailure({Status::unjudged, *missing});
  }

  Submission submission_;
  bool others_have_rows_;
  std::optional<Makeup> makeup_;
  std::optional<PrivateFolder> folder_;
  std::optional<SolverBuild> build_;
  Paths watched_source_;  ///< Only for a frozen solver that has no copy.
  std::string watched_digests_;

  std::optional<Traits> traits_;
  std::optional<Outcome> failure_;
};

/// One for each function of the file that is a solution.
Contestants by_function(const Submission& submission) {
  Contestants solvers{user_contestant(submission)};
  if (is_run_as_it_is(submission.file, submission.assignment)) return solvers;
  std::vector<EntryPoint> entries = entry_points(submission.file, submission.assignment);
  std::erase_if(entries, [](const EntryPoint& entry) { return entry.is_helper; });
  if (entries.size() < 2 || missing_tool(tools_of_source(submission))) return solvers;
  const Conditions trial{.limits = {.seconds = 1, .memory_bytes = 2048 * mebibyte}};
  const auto is_no_solution = [&](const EntryPoint& entry) {
    return !UserSolver(submission).takes(entry, trial);
  };
  const auto first_tried = entries.begin() + (entries.front().is_named ? 1 : 0);
  entries.erase(std::remove_if(first_tried, entries.end(), is_no_solution), entries.end());
  if (entries.size() < 2) return solvers;

  solvers = {std::make_shared<UserSolver>(submission, /*others_have_rows=*/true)};
  for (const EntryPoint& entry : std::span(entries).subspan(1)) {
    Submission other = submission;
    other.assignment.entry = other.origin.function = entry.function.label();
    other.name += fmt::format(" ({})", entry.function.label());
    solvers.push_back(user_contestant(std::move(other)));
  }
  return solvers;
}

}  // namespace

std::shared_ptr<Contestant> user_contestant(Submission submission) {
  if (!submission.is_trusted) require_confinement();
  return std::make_shared<UserSolver>(std::move(submission));
}

Contestants user_contestants(const Submission& submission) {
  Contestants solvers = by_function(submission);
  const std::size_t attempts = attempts_of(submission.file, submission.assignment).size();
  for (std::size_t attempt = 0; attempt + 1 < attempts; ++attempt) {
    Submission earlier = submission;
    earlier.attempt = attempt;
    earlier.origin.function = fmt::format("attempt {}", attempt + 1);
    earlier.name += fmt::format(" ({})", earlier.origin.function);
    solvers.push_back(user_contestant(std::move(earlier)));
  }
  return solvers;
}

}  // namespace ladder
