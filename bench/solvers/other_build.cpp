#include "bench/solvers/other_build.hpp"

#include "bench/solvers/protocol.hpp"
#include "bench/solvers/serve.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

class OtherBuild final : public Contestant {
 public:
  OtherBuild(std::filesystem::path program, const std::string& solver)
      : Contestant(
            {.name = fmt::format("{} in {}", solver, display_name(program)), .built_in = true}),
        program_(std::move(program)),
        solver_(solver) {}

  Traits build(const Conditions& /*conditions*/) override {
    if (can_serve_) return {};
    Process probe(command({}), server_memory({}));
    constexpr double seconds = 10;
    can_serve_ = probe.wait(seconds).ok();
    if (can_serve_) return {};
    if (probe.errors().find("\"serve\"") == std::string::npos)
      throw InputError("{}: {}", display_name(program_), printable(trim(probe.errors()), 400));
    throw InputError(
        "{} is from before builds could be timed by turns; run bench with each build, and compare "
        "the "
        "two results folders",
        display_name(program_));
  }

  std::unique_ptr<Session> start(const Conditions& conditions) override {
    auto process = std::make_unique<Process>(command(conditions), server_memory(conditions.limits));
    return connect(std::move(process), Speaker::server, conditions.purpose).session;
  }

  [[nodiscard]] Command check_command(const std::string& /*this_program*/) const override {
    return {program_, "check", solver_};
  }

 private:
  [[nodiscard]] Command command(const Conditions& conditions) const {
    const std::uint64_t mib = std::max<std::uint64_t>(1, conditions.limits.memory_bytes / mebibyte);
    Command words{std::filesystem::absolute(program_), "serve", solver_,
                  fmt::format("--memory-limit={}", mib),
                  fmt::format("--threads={}", conditions.threads)};
    if (conditions.purpose == Purpose::time) words.emplace_back("--timed");
    return words;
  }

  std::filesystem::path program_;
  std::string solver_;
  bool can_serve_ = false;
};

}  // namespace

bool is_ladder_build(const std::filesystem::path& file) {
  // Every release has this in its help.
  return std::filesystem::is_regular_file(file) && is_program(file) &&
         read_file(file).find("explains Word Ladder solvers") != std::string::npos;
}

std::shared_ptr<Contestant> other_build_contestant(const std::filesystem::path& program,
                                                   const std::string& solver) {
  return std::make_shared<OtherBuild>(program, solver);
}

}  // namespace ladder
