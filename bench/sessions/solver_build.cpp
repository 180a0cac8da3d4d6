#include "bench/sessions/solver_build.hpp"

#include <fmt/ranges.h>

#include "bench/sessions/adapter.hpp"
#include "bench/sessions/executable.hpp"
#include "bench/sessions/particulars.hpp"
#include "bench/sessions/surroundings.hpp"
#include "bench/tasks/program_text.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

void note_other_solutions(const std::vector<EntryPoint>& entries, const Function& taken,
                          Words& notes) {
  Words others;
  for (const auto& [function, is_named, is_helper] : entries) {
    if (is_named && !is_helper && function.label() != taken.label())
      others.push_back(function.label());
  }
  if (others.empty()) return;
  notes.push_back(fmt::format("The solution is {}; --entry would choose {}.", taken.label(),
                              fmt::join(others, " or ")));
}

void note_attempt(const Submission& submission, Words& notes) {
  const std::size_t count = attempts_of(submission.file, submission.assignment).size();
  if (count == 0) return;
  notes.push_back(
      fmt::format("Its file has {} attempts under one name, and this row is for number {}.", count,
                  submission.attempt.value_or(count - 1) + 1));
}

}  // namespace

SolverBuild::SolverBuild(const Submission& submission, PrivateFolder& folder, Paths used)
    : submission_(submission),
      assignment_(submission.assignment),
      folder_(folder),
      used_(std::move(used)),
      language_(is_run_as_it_is(submission.file, assignment_) ? nullptr
                                                              : language_of(submission.file)),
      workplace_(folder.workplace()) {
  if (assignment_.task) working_folder_.emplace(workplace_.folder);
}

Traits SolverBuild::build(const Conditions& conditions, bool others_have_rows) {
  if (assignment_.task && assignment_.task->starts_anew())
    start_seconds_ = start_seconds_of(folder_.job(conditions).tools);
  Traits traits = language_ == nullptr ? load_executable(conditions)
                                       : build_source(conditions, others_have_rows);
  traits.start_seconds = start_seconds_;
  if (assignment_.rules) traits.task.rules = assignment_.rules;
  std::ranges::copy(submission_.notes, std::back_inserter(traits.notes));
  if (workplace_.confinement != nullptr) writes_to_build_ = workplace_.confinement->writes();
  return traits;
}

std::unique_ptr<Session> SolverBuild::start(const Conditions& conditions) {
  if (conditions.purpose == Purpose::sample && !sampled_) {
    Job job = folder_.job(conditions);
    job.function = function_;
    job.task = task_;
    sampled_.emplace(*language_, job);
  }
  return launch(conditions);
}

bool SolverBuild::takes(const EntryPoint& entry, const Conditions& conditions) try {
  const auto way = find_way_in({&entry, 1}, assignment_, starter(folder_.job(conditions)));
  return way && (way->fits || entry.is_named);
} catch (const SolverFailure&) {
  return false;
}

LineSamples SolverBuild::take_samples() {
  if (!sampled_) return {};
  const SampledBuild& sampled = *sampled_;
  std::map<std::filesystem::path, std::string> own;
  for (const std::filesystem::path& file : folder_.job({}).own) {
    if (language_of(file) != nullptr) own[file] = folder_.as_shown(file);
  }
  return sampled.take_samples(own);
}

// Nothing watches what a trusted solver writes.
bool SolverBuild::may_have_written() const {
  return workplace_.confinement == nullptr || workplace_.confinement->writes() > writes_to_build_;
}

std::string SolverBuild::readable(const std::string& report) const {
  return language_ == nullptr ? report : language_->readable(report, files_of(submission_));
}

Traits SolverBuild::load_executable(const Conditions& conditions) {
  built_.program = [file = folder_.job(conditions).file](const Conditions& /*conditions*/) {
    return Program{{file}};
  };
  if (assignment_.task) task_ = *assignment_.task;
  if (task_.is_program()) return {.task = task_, .type = SolverType::program};
  if (!task_.file.empty())
    throw SolverFailure({Status::build, "its task asks for a function, and this is an executable"});
  launch(conditions);
  constexpr double in_case_of_a_jit = 0.1;
  return {.task = task_, .type = SolverType::executable, .warm_up_seconds = in_case_of_a_jit};
}

Traits SolverBuild::build_source(const Conditions& conditions, bool others_have_rows) {
  Job job = folder_.job(conditions);
  job.conditions.purpose = Purpose::check;
  Traits traits;
  if (assignment_.is_program()) {
    task_ = *assignment_.task;
    built_ = language_->build_program(job);
  } else {
    const std::vector<EntryPoint> entries = entries_of(job);
    const auto way = find_way_in(entries, assignment_, starter(job));
    if (!way) throw SolverFailure(without_entry(submission_.file, assignment_));
    task_ = way->task;
    traits = {.notes = way->notes, .doubt = way->doubt};
    if (others_have_rows) {
      traits.notes.push_back(fmt::format("This row is for {}.", way->function.label()));
    } else {
      note_other_solutions(entries, way->function, traits.notes);
    }
    note_attempt(submission_, traits.notes);
    traits.has_counters = job.counters().has_value();
  }
  traits.task = task_;
  traits.type = type_of_source();
  traits.has_sanitizers =
      conditions.purpose != Purpose::sample && add_sanitizers(conditions, traits.notes);
  if (traits.type != SolverType::program) traits.warm_up_seconds = language_->warm_up_seconds;
  return traits;
}

SolverType SolverBuild::type_of_source() const {
  if (task_.starts_anew()) return SolverType::program;
  return function_.name == prepared_entry ? SolverType::prepared : SolverType::function;
}

/// Those of the file, unless it leaves a task's function to a file that it includes.
std::vector<EntryPoint> SolverBuild::entries_of(const Job& job) const {
  if (!names_entry(job.file, assignment_)) {
    for (const std::filesystem::path& used : used_) {
      if (has_entry(used, assignment_)) return entry_points(used, assignment_);
    }
  }
  return entry_points(job.file, assignment_);
}

Starter SolverBuild::starter(const Job& usual) {
  return [this, job = usual](const Function& function, const Task& task) mutable {
    job.function = function;
    job.task = task;
    function_ = function;
    task_ = task;
    built_ = language_->build(job);
    if (!task.file.empty())
      working_folder().put(task.file, words_file_text(task, *simple_case(task).words));
    return start_adapter(program_for(job.conditions), job.conditions,
                         {language_->heap, type_of_source(), task});
  };
}

/// Why it does not start, if it does not.
std::optional<Outcome> SolverBuild::trouble_starting(const Conditions& conditions) try {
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
bool SolverBuild::add_sanitizers(const Conditions& plain, Words& notes) {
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
  if (!trouble) return true;
  const bool is_their_report = readable(trouble->detail) != trouble->detail;
  if (is_their_report || trouble_starting(plain)) return true;
  notes.push_back(fmt::format(without, "which do not start here"));
  return false;
}

const WorkingFolder& SolverBuild::working_folder() const {
  if (!working_folder_) throw std::logic_error("only a task that was given has files");
  return *working_folder_;
}

Program SolverBuild::program_for(const Conditions& conditions) const {
  const bool is_sampled = sampled_ && conditions.purpose == Purpose::sample;
  Program program = is_sampled ? sampled_->program(conditions) : built_.program(conditions);
  program.workplace = workplace_;
  for (const auto& [name, value] : submission_.variant.parameters)
    program.variables.push_back(fmt::format("{}={}", name, value));
  return program;
}

std::unique_ptr<Session> SolverBuild::launch(const Conditions& conditions) {
  const Program program = program_for(conditions);
  if (task_.is_program())
    return program_session(program, conditions, task_, working_folder(), start_seconds_);
  if (language_ == nullptr) return start_executable(program, conditions);
  const auto adapter = [=, this] {
    return start_adapter(program, conditions, {language_->heap, type_of_source(), task_});
  };
  return task_.file.empty() ? adapter() : file_session(adapter, task_, working_folder());
}

}  // namespace ladder
