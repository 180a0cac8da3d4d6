#include "bench/sessions/user_solver.hpp"

#include <fmt/ranges.h>

#include "bench/sessions/fresh_start.hpp"
#include "bench/sessions/particulars.hpp"
#include "bench/sessions/private_folder.hpp"
#include "bench/sessions/protocol.hpp"
#include "bench/sessions/sampled_build.hpp"
#include "bench/sessions/surroundings.hpp"
#include "bench/sessions/way_in.hpp"
#include "bench/submissions/sources.hpp"
#include "bench/system/files.hpp"
#include "bench/tasks/program_text.hpp"
#include "datasets/input_error.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

class UserSolver final : public Contestant {
 public:
  /// `others_have_rows` is of the other solutions in its file.
  explicit UserSolver(Submission submission, bool others_have_rows = false)
      : Contestant({.name = submission.name, .idea = "your solver"}, particulars_of(submission)),
        submission_(std::move(submission)),
        others_have_rows_(others_have_rows) {
    if (!submission_.trouble.ok()) failure_ = submission_.trouble;
  }

  Traits build(const Conditions& conditions) override {
    if (failure_) throw SolverFailure(*failure_);
    try {
      if (!traits_) {
        traits_ = is_executable() ? load_executable(conditions) : build_source(conditions);
        if (assignment().rules) traits_->task.rules = assignment().rules;
        std::ranges::copy(submission_.notes, std::back_inserter(traits_->notes));
        if (workplace_.confinement != nullptr) writes_to_build_ = workplace_.confinement->writes();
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
    if (conditions.purpose == Purpose::sample && !sampled_) {
      Job job = job_for(conditions);
      job.function = function_;
      job.task = task_;
      sampled_.emplace(*language_, job);
    }
    return launch(conditions);
  }

  LineSamples take_samples() override {
    if (!sampled_ || !folder_) return {};
    const PrivateFolder& folder = *folder_;
    const SampledBuild& build = *sampled_;
    std::map<fs::path, std::string> own;
    for (const fs::path& file : folder_->job({}).own) {
      if (language_of(file) != nullptr) own[file] = folder.as_shown(file);
    }
    return build.take_samples(own);
  }

  [[nodiscard]] std::string readable(const std::string& detail) const override {
    if (!folder_ || detail.empty()) return detail;
    std::string text = folder_->as_shown(detail);
    if (language_ != nullptr) text = language_->readable(text, particulars.files);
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
    const Confinement* confinement = workplace_.confinement;
    // Nothing watches what a trusted solver writes.
    return {.denials = denials(),
            .may_have_written = confinement == nullptr || confinement->writes() > writes_to_build_};
  }

  std::string fingerprint(const Conditions& conditions) override {
    return submission_.trouble.ok() ? makeup(conditions).fingerprint : submission_.trouble.detail;
  }

  void freeze(const Conditions& conditions) override {
    if (!submission_.trouble.ok() || folder_) return;
    const auto missing = is_executable() ? std::nullopt : missing_tool(makeup(conditions).tools);
    if (missing) throw InputError("{}: {}", info.name, *missing);
    if (!folder_for(conditions).is_in_place()) return;
    watched_source_ = used_source();
    watched_source_.push_back(submission_.file);
    watched_digests_ = source_digests();
  }

  /// Whether its language can call this function, and it looks like a solution.
  bool takes(const EntryPoint& entry, const Conditions& conditions) try {
    const auto way = find_way_in({&entry, 1}, assignment(), starter(job_for(conditions)));
    return way && (way->fits || entry.is_named);
  } catch (const SolverFailure&) {
    return false;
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

  const Makeup& makeup(const Conditions& conditions) {
    if (!makeup_) makeup_ = makeup_of(submission_, conditions.cxx_flags);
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

  PrivateFolder& folder_for(const Conditions& conditions) {
    return folder_ ? *folder_ : folder_.emplace(submission_, makeup(conditions));
  }

  Job job_for(const Conditions& conditions) {
    PrivateFolder& folder = folder_for(conditions);
    workplace_ = folder.workplace();
    if (!working_folder_ && assignment().task) working_folder_.emplace(workplace_.folder);
    return folder.job(conditions);
  }

  Traits load_executable(const Conditions& conditions) {
    built_.program = [file = job_for(conditions).file](const Conditions& /*conditions*/) {
      return Program{{file}};
    };
    if (assignment().task) task_ = *assignment().task;
    if (task_.is_program()) return {.task = task_, .type = SolverType::program};
    if (!task_.file.empty())
      throw SolverFailure(
          {Status::build, "its task asks for a function, and this is an executable"});
    launch(conditions);
    constexpr double in_case_of_a_jit = 0.1;
    return {.task = task_, .type = SolverType::executable, .warm_up_seconds = in_case_of_a_jit};
  }

  Traits build_source(const Conditions& conditions) {
    language_ = language_of(submission_.file);
    if (!is_runnable(submission_.file, assignment())) {
      throw SolverFailure({Status::unjudged,
                           fmt::format("{} is taken only as a whole program, so give --task to say "
                                       "what it reads and prints",
                                       language_->name),
                           /*is_about_the_files=*/true});
    }
    if (const auto missing = missing_tool(language_->tools(submission_.file)))
      throw SolverFailure({Status::unjudged, *missing});
    Job job = job_for(conditions);
    job.conditions.purpose = Purpose::check;
    Traits traits;
    if (assignment().is_program()) {
      task_ = *assignment().task;
      built_ = language_->build_program(job);
    } else {
      const std::vector<EntryPoint> entries = entries_of(job);
      const auto way = find_way_in(entries, assignment(), starter(job));
      if (!way) throw SolverFailure(without_entry(submission_.file, assignment()));
      task_ = way->task;
      traits = {.notes = way->notes, .doubt = way->doubt};
      note_others(entries, way->function, traits.notes);
      note_attempt(traits.notes);
    }
    traits.task = task_;
    traits.type = type_of_source();
    traits.has_sanitizers =
        conditions.purpose != Purpose::sample && add_sanitizers(conditions, traits.notes);
    if (traits.type != SolverType::program) traits.warm_up_seconds = language_->warm_up_seconds;
    return traits;
  }

  [[nodiscard]] SolverType type_of_source() const {
    if (task_.starts_anew()) return SolverType::program;
    return function_.name == prepared_entry ? SolverType::prepared : SolverType::function;
  }

  /// Those of the file, unless it leaves a task's function to a file that it includes.
  [[nodiscard]] std::vector<EntryPoint> entries_of(const Job& job) const {
    if (!names_entry(job.file, assignment())) {
      for (const fs::path& used : used_source()) {
        if (has_entry(used, assignment())) return entry_points(used, assignment());
      }
    }
    return entry_points(job.file, assignment());
  }

  void note_others(const std::vector<EntryPoint>& entries, const Function& taken,
                   Words& notes) const {
    if (others_have_rows_)
      return notes.push_back(fmt::format("This row is for {}.", taken.label()));
    Words others;
    for (const auto& [function, is_named, is_helper] : entries) {
      if (is_named && !is_helper && function.label() != taken.label())
        others.push_back(function.label());
    }
    if (others.empty()) return;
    notes.push_back(fmt::format("The solution is {}; --entry would choose {}.", taken.label(),
                                fmt::join(others, " or ")));
  }

  void note_attempt(Words& notes) const {
    const std::size_t count = attempts_of(submission_.file, assignment()).size();
    if (count == 0) return;
    notes.push_back(
        fmt::format("Its file has {} attempts under one name, and this row is for number {}.",
                    count, submission_.attempt.value_or(count - 1) + 1));
  }

  Starter starter(const Job& usual) {
    language_ = language_of(submission_.file);
    return [this, job = usual](const Function& function, const Task& task) mutable {
      job.function = function_ = function;
      job.task = task_ = task;
      built_ = language_->build(job);
      if (!task.file.empty())
        working_folder().put(task.file, words_file_text(task, *simple_case(task).words));
      return start_adapter(program_for(job.conditions), job.conditions,
                           {language_->heap, type_of_source(), task});
    };
  }

  /// Why it does not start, if it does not.
  std::optional<Outcome> trouble_starting(const Conditions& conditions) try {
    const auto session = launch(conditions);
    if (!task_.starts_anew()) return std::nullopt;
    const Case example = simple_case(task_);
    session->load(*example.words);
    session->ask({&example.query, 1}, 1, false);
    return std::nullopt;
  } catch (const SolverFailure& failure) {
    if (failure.outcome.status == Status::unjudged) throw;
    return failure.outcome;
  }

  /// A crash that they report while the solution starts is for the cases to find, like any other.
  bool add_sanitizers(const Conditions& plain, Words& notes) {
    if (!built_.add_sanitizers) return false;
    constexpr std::string_view without = "It was checked without AddressSanitizer and UBSan, {}.";
    try {
      built_.add_sanitizers();
    } catch (const SolverFailure& failure) {
      if (failure.outcome.status == Status::unjudged) throw;
      if (const std::string no_room = lack_of_space(failure.outcome.detail); !no_room.empty())
        throw InputError("{}", no_room);
      notes.push_back(fmt::format(without, "since it does not build with them here"));
      return false;
    }
    Conditions sanitized = plain;
    sanitized.purpose = Purpose::sanitize;
    const auto trouble = trouble_starting(sanitized);
    if (!trouble || language_->readable(trouble->detail, particulars.files) != trouble->detail ||
        trouble_starting(plain))
      return true;
    notes.push_back(fmt::format(without, "which do not start here"));
    return false;
  }

  [[nodiscard]] const WorkingFolder& working_folder() const {
    if (!working_folder_) throw std::logic_error("only a task that was given has files");
    return *working_folder_;
  }

  [[nodiscard]] Program program_for(const Conditions& conditions) const {
    const bool is_sampled = sampled_ && conditions.purpose == Purpose::sample;
    Program program = is_sampled ? sampled_->program(conditions) : built_.program(conditions);
    program.workplace = workplace_;
    return program;
  }

  std::unique_ptr<Session> launch(const Conditions& conditions) {
    const Program program = program_for(conditions);
    if (task_.is_program()) return program_session(program, conditions, task_, working_folder());
    if (language_ == nullptr) return start_executable(program, conditions);
    const auto adapter = [=, this] {
      return start_adapter(program, conditions, {language_->heap, type_of_source(), task_});
    };
    return task_.file.empty() ? adapter() : file_session(adapter, task_, working_folder());
  }

  Submission submission_;
  bool others_have_rows_;
  std::optional<Makeup> makeup_;
  std::optional<PrivateFolder> folder_;
  Workplace workplace_;
  std::size_t writes_to_build_ = 0;
  std::optional<WorkingFolder> working_folder_;
  Paths watched_source_;  ///< Only for a frozen solver that has no copy.
  std::string watched_digests_;
  const Language* language_ = nullptr;  ///< Null for an executable.
  Built built_;
  std::optional<SampledBuild> sampled_;
  Function function_;
  Task task_;

  std::optional<Traits> traits_;
  std::optional<Outcome> failure_;
};

}  // namespace

std::shared_ptr<Contestant> user_contestant(Submission submission) {
  if (!submission.is_trusted) require_confinement();
  return std::make_shared<UserSolver>(std::move(submission));
}

namespace {

/// One for each function of the file that is a solution.
Contestants by_function(const Submission& submission) {
  Contestants solvers{user_contestant(submission)};
  if (is_run_as_it_is(submission.file, submission.assignment)) return solvers;
  std::vector<EntryPoint> entries = entry_points(submission.file, submission.assignment);
  std::erase_if(entries, [](const EntryPoint& entry) { return entry.is_helper; });
  if (entries.size() < 2 || missing_tool(language_of(submission.file)->tools(submission.file)))
    return solvers;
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
