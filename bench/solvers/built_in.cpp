#include "bench/solvers/built_in.hpp"

#include "bench/solvers/protocol.hpp"
#include "bench/solvers/serve.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

class BuiltIn final : public Contestant {
 public:
  explicit BuiltIn(const SolverKind& kind)
      : Contestant({.name = std::string(kind.name),
                    .idea = std::string(kind.idea),
                    .built_in = true,
                    .bounds = kind.bounds,
                    .repays_against = std::string(kind.repays_against)}),
        kind_(kind) {}

  Traits build(const Conditions& conditions) override {
    if (conditions.purpose == Purpose::time) prepare_to_time();
    return {.overlaps_batches = kind_.overlaps_batches};
  }

  std::unique_ptr<Session> start(const Conditions& conditions) override {
    auto process = std::make_unique<Process>([&] { serve(kind_, conditions); },
                                             server_memory(conditions.limits));
    return connect(std::move(process), Speaker::server, conditions.purpose).session;
  }

  [[nodiscard]] std::uint64_t least_bytes(std::uint64_t words) const override {
    return kind_.least_bytes == nullptr ? 0 : kind_.least_bytes(words);
  }

 private:
  SolverKind kind_;
};

}  // namespace

const std::vector<SolverKind>& built_in_solvers() {
  static const std::vector<SolverKind> all = [] {
    std::vector<SolverKind> kinds(library_solvers().begin(), library_solvers().end());
    kinds.insert(kinds.end(), peer_solvers().begin(), peer_solvers().end());
    return kinds;
  }();
  return all;
}

const SolverKind& find_solver(std::string_view name) {
  return find_named("solver", built_in_solvers(), fold(printable(name)));
}

std::shared_ptr<Contestant> built_in_contestant(const SolverKind& kind) {
  return std::make_shared<BuiltIn>(kind);
}

}  // namespace ladder
