#include "bench/solvers/user_solver.hpp"

#include <fstream>

#include <fmt/core.h>

#include "bench/solvers/languages/language.hpp"
#include "bench/solvers/protocol.hpp"
#include "bench/system/files.hpp"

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
    return launch(conditions).session;
  }

  [[nodiscard]] std::string argument() const override { return file_; }

  [[nodiscard]] std::string fingerprint() const override {
    return ladder::fingerprint(read_file(file_));
  }

 private:
  Traits build_and_load(const Conditions& conditions) {
    const std::string source = read_file(file_);
    const Language* language = language_of(file_);
    if (language == nullptr ||
        (is_program(file_) && source.find("ladder-protocol") != std::string::npos)) {
      command_ = {fs::absolute(file_)};
      const bool first_version = launch(conditions).version == 1;
      // It may be a launcher for a language with a just-in-time compiler.
      return {.one_shot = first_version,
              .self_reported = first_version,
              .resident_bytes = true,
              .warm_up_seconds = 0.1};
    }
    if (!is_installed(language->tool)) {
      throw SolverFailure(
          {Status::build,
           fmt::format(
               "{} is not installed, or not on PATH (in Debian and Ubuntu its package is {})",
               language->tool, language->package)});
    }
    const Job job{file_, entry_of(source), folder_.emplace().path(), conditions};
    speaker_ = Speaker::adapter;
    command_ = language->build(job);
    launch(conditions);
    return {.one_shot = !job.is_prepared(), .warm_up_seconds = language->warm_up_seconds};
  }

  Connection launch(const Conditions& conditions) {
    return connect(std::make_unique<Process>(command_, conditions.limits.memory_bytes), speaker_,
                   conditions.purpose);
  }

  fs::path file_;
  std::optional<TemporaryFolder> folder_;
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
