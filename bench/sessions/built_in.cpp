#include "bench/sessions/built_in.hpp"

#include "bench/languages/language.hpp"
#include "bench/sessions/adapter.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

class BuiltIn final : public Contestant {
 public:
  /// `program` is empty for this build.
  BuiltIn(const SolverKind& kind, fs::path worker, const fs::path& program = {})
      : Contestant(
            {.name = program.empty() ? std::string(kind.name)
                                     : fmt::format("{} in {}", kind.name, display_name(program)),
             .idea = std::string(kind.idea),
             .group = kind.group,
             .bounds = kind.bounds,
             .repays_against = std::string(kind.repays_against)},
            {.other_build = program,
             .check_arguments = {std::string(kind.name)},
             .least_bytes = kind.least_bytes}),
        solver_(kind.name),
        worker_(std::move(worker)),
        overlaps_batches_(kind.overlaps_batches) {}

  Traits build(const Conditions& /*conditions*/) override {
    return {.is_ours = true, .overlaps_batches = overlaps_batches_};
  }

  std::unique_ptr<Session> start(const Conditions& conditions) override {
    const Command command{worker_,
                          "--serve",
                          solver_,
                          std::to_string(conditions.limits.memory_bytes),
                          std::to_string(conditions.limits.seconds),
                          std::to_string(conditions.threads)};
    // igraph may bring in a BLAS whose threads would spin on the solver's core.
    return start_worker({command, {"OPENBLAS_NUM_THREADS=1"}}, conditions);
  }

 private:
  std::string solver_;
  fs::path worker_;
  bool overlaps_batches_;
};

}  // namespace

const SolverKind& find_solver(std::string_view name) {
  return find_named("solver", built_in_solvers(), fold(printable(name)));
}

fs::path worker_of(const fs::path& program) {
  const fs::path found = fs::canonical(program);
  fs::path worker = found.parent_path() / "ladder-worker";
  if (is_program(worker)) return worker;
  throw InputError(
      "{} has no ladder-worker beside it. If it was copied, copy that too. A release that came "
      "without one measured its solvers in another way, and cannot be compared with this one",
      display_name(found));
}

std::shared_ptr<Contestant> built_in_contestant(const SolverKind& kind, const fs::path& worker) {
  return std::make_shared<BuiltIn>(kind, worker);
}

bool is_ladder_build(const fs::path& file) {
  // Every release's help has this text, and finding it does not run an unknown program.
  return fs::is_regular_file(file) && is_program(file) &&
         read_file(file).find("explains Word Ladder solvers") != std::string::npos;
}

std::shared_ptr<Contestant> other_build_contestant(const fs::path& program,
                                                   const std::string& solver) {
  const fs::path worker = worker_of(program);
  const std::string listing = output_of({worker, "--solvers"});
  std::vector<SolverKind> kinds;
  for_each_line(listing, [&](std::string_view name, auto) { kinds.push_back({.name = name}); });
  return std::make_shared<BuiltIn>(find_named("solver", kinds, fold(printable(solver))), worker,
                                   program);
}

}  // namespace ladder
