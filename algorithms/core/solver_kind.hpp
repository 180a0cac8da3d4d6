// What a solver's file says about it, and the table of all of them.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include <ladder/solver.hpp>

#include "algorithms/core/observer.hpp"
#include "algorithms/core/resources.hpp"

namespace ladder {

/// The only way to derive from Solver.
class SolverBase : public Solver {
 protected:
  void answer_all(std::span<const WordPair> pairs, Rules rules, std::span<int> lengths) override {
    for (std::size_t at = 0; at < pairs.size(); ++at)
      lengths[at] = length(pairs[at].begin, pairs[at].end, rules);
  }
};

/// The exponents of a worst-case bound O(N^n · L^l · A^a).
struct Bound {
  int n = 0;
  int l = 0;
  int a = 0;
};

struct Bounds {
  Bound prepare;
  Bound query;
  Bound space;
};

/// How reports group the solvers.
enum class Group : std::uint8_t { textbook, library, tuned, yours };

/// What a report makes of a solver. Others are measured against the `baseline`. That and the
/// `landmark`s, one of each kind, get the first lines in a chart.
enum class Role : std::uint8_t { baseline, landmark, other };

struct SolverKind {
  std::string_view name;
  std::string_view idea;
  Group group = Group::textbook;
  Bounds bounds;
  /// Prepares the solver. With an observer it reports its work, and is not fit for timing.
  std::unique_ptr<Solver> (*prepare)(const Dictionary&, const Resources&, Observer*) = nullptr;
  /// For a solver that builds an index: the solver whose slower queries must repay it.
  std::string_view repays_against{};
  /// The memory that so many words need at least, where that is known without preparing.
  std::uint64_t (*least_bytes)(std::uint64_t words) = nullptr;

  /// Whether its `lengths` is more than a loop, and so is worth timing.
  bool overlaps_batches = false;
  Role role = Role::other;
};

/// Both are generated from the lists in algorithms/CMakeLists.txt.
std::span<const SolverKind> library_solvers();
std::span<const SolverKind> peer_solvers();

/// The one and then the other. Like the peers, it is not in the library.
const std::vector<SolverKind>& built_in_solvers();

}  // namespace ladder
