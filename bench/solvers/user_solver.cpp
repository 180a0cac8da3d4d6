#include "bench/solvers/user_solver.hpp"

#include <fstream>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "bench/solvers/languages/language.hpp"
#include "bench/solvers/protocol.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// A file that has both is a judge's solution with a helper.
std::string entry_of(const std::string& source) {
  for (const char* name : {"ladderLength", "ladder_length", prepared_entry}) {
    if (source.find(name) != std::string::npos) return name;
  }
  return "ladderLength";
}

std::string missing_tool(const Language& language) {
  return fmt::format("{} is not installed, or not on PATH (in Debian and Ubuntu its package is {})",
                     language.tool, language.package);
}

std::string fingerprint_of(const std::set<fs::path>& files) {
  std::multiset<std::string> each;  // In an order that does not depend on where the files are.
  for (const fs::path& file : files) each.insert(fingerprint(read_file(file)));
  return fingerprint(std::accumulate(each.begin(), each.end(), std::string()));
}

class UserSolver final : public Contestant {
 public:
  UserSolver(const std::string& name, fs::path file)
      : Contestant({.name = name, .idea = "your solver"}), file_(std::move(file)) {}

  Traits build(const Conditions& conditions) override {
    if (failure_) throw SolverFailure(*failure_);
    try {
      if (!traits_) traits_ = build_and_load(conditions);
      return *traits_;
    } catch (SolverFailure& failure) {
      if (failure.outcome.status == Status::crash) failure.outcome.status = Status::build;
      if (failure.outcome.status != Status::unjudged) failure_ = failure.outcome;
      throw;
    }
  }

  std::unique_ptr<Session> start(const Conditions& conditions) override {
    if (!inputs_.empty() && fingerprint_of(inputs_) != fingerprint_) {
      throw InputError(
          "{} was edited during the run, or a file that it uses was; undo that to resume, "
          "or choose another --out",
          info.name);
    }
    return launch(conditions).session;
  }

  [[nodiscard]] Command check_command(const std::string& this_program) const override {
    return {this_program, "check", as_argument(file_)};
  }

  [[nodiscard]] std::vector<fs::path> files() const override { return {file_}; }

  std::string fingerprint(const Conditions& conditions) override {
    if (!inputs_.empty()) return fingerprint_;
    inputs_.insert(fs::weakly_canonical(file_));
    const Language* language = language_of(file_);
    if (language != nullptr && is_installed(language->tool)) {
      for (const fs::path& input : language->inputs(job_for(conditions))) {
        if (fs::is_regular_file(input)) inputs_.insert(fs::weakly_canonical(input));
      }
    } else if (!speaks_protocol()) {
      throw InputError("{}: {}", info.name, missing_tool(*language));
    }
    return fingerprint_ = fingerprint_of(inputs_);
  }

 private:
  [[nodiscard]] bool speaks_protocol() const {
    return language_of(file_) == nullptr ||
           (is_program(file_) && read_file(file_).find("ladder-protocol") != std::string::npos);
  }

  Job job_for(const Conditions& conditions) {
    if (!folder_) folder_.emplace();
    return {file_, entry_of(read_file(file_)), folder_->path(), conditions};
  }

  Traits build_and_load(const Conditions& conditions) {
    if (speaks_protocol()) {
      command_ = {fs::absolute(file_)};
      const bool first_version = launch(conditions).version == 1;
      // It may be a launcher for a language with a just-in-time compiler.
      return {.one_shot = first_version,
              .self_reported = first_version,
              .resident_bytes = true,
              .warm_up_seconds = 0.1};
    }
    const Language& language = *language_of(file_);
    if (!is_installed(language.tool)) throw SolverFailure({Status::build, missing_tool(language)});
    const Job job = job_for(conditions);
    speaker_ = Speaker::adapter;
    command_ = language.build(job);
    launch(conditions);
    return {.one_shot = !job.is_prepared(), .warm_up_seconds = language.warm_up_seconds};
  }

  Connection launch(const Conditions& conditions) {
    return connect(std::make_unique<Process>(command_, conditions.limits.memory_bytes), speaker_,
                   conditions.purpose);
  }

  fs::path file_;
  std::optional<TemporaryFolder> folder_;
  std::set<fs::path> inputs_;
  std::string fingerprint_;
  Command command_;
  Speaker speaker_ = Speaker::executable;
  std::optional<Traits> traits_;
  std::optional<Outcome> failure_;
};

}  // namespace

bool is_program(const fs::path& file) {
  std::string magic(4, ' ');
  std::ifstream(file).read(magic.data(), std::ssize(magic));
  return ::access(file.c_str(), X_OK) == 0 && (magic.starts_with("#!") || magic == "\177ELF");
}

std::shared_ptr<Contestant> user_contestant(const std::string& name, const fs::path& file) {
  return std::make_shared<UserSolver>(name, file);
}

}  // namespace ladder
