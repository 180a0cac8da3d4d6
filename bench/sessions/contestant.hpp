// Whatever is checked or timed: a built-in solver, a source file or an executable. All are
// started in one way, and given the same strings.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "algorithms/core/solver_kind.hpp"
#include "bench/languages/conditions.hpp"
#include "bench/languages/toolchain.hpp"
#include "bench/sessions/measures.hpp"
#include "bench/sessions/solver_type.hpp"
#include "bench/submissions/origin.hpp"
#include "bench/submissions/variant.hpp"
#include "bench/system/files.hpp"
#include "bench/system/status.hpp"
#include "bench/system/usage.hpp"
#include "bench/tasks/task.hpp"

namespace ladder {

struct Timing {
  double prepare_ns = 0;
  double query_ns = 0;  ///< For all the queries.
  double lost_ns = 0;   ///< Taken meanwhile by other processes, and no part of those two.
};

/// What Valgrind counts. The misses are 0 unless it `simulates_misses`.
struct Instructions {
  std::uint64_t total = 0;
  std::uint64_t cache_misses = 0;  ///< Of the first-level data cache.
  std::uint64_t branch_misses = 0;
  Counts by_function;  ///< Empty for an interpreter, whose functions are not the solver's.

  void add(const Instructions& more) {
    total += more.total;
    cache_misses += more.cache_misses;
    branch_misses += more.branch_misses;
    for (const auto& [function, count] : more.by_function) by_function[function] += count;
  }
};

/// A solver's memory. Two such figures may differ by chance by the larger of the two noises.
struct Metered {
  Counts counts;
  std::uint64_t noise_bytes = 0;
  std::uint64_t noise_percent = 0;
};

struct Reply {
  Words answers;
  Timing timing;
};

/// One process of a solver. Each call throws SolverFailure if it is not answered in time.
class Session {
 public:
  virtual ~Session() = default;

  /// Hands over a list, in place of the last and all that was made from it.
  virtual void load(const Words& words) = 0;

  /// These two do nothing for a one-shot solver. Destroying what was prepared counts as preparing.
  virtual Timing prepare(double seconds) = 0;
  virtual Timing drop(double seconds) = 0;

  /// Prepares if need be, and answers each query. They must all be under the same rules. `at_once`
  /// is for a solver that `overlaps_batches`.
  virtual Reply ask(std::span<const Query> queries, double seconds, bool at_once) = 0;

  /// The memory for a prepare and these queries. It must be the first call after the first `load`.
  virtual Metered meter(std::span<const Query> queries, double seconds) = 0;

  /// Of its process so far, if it has one that lasts.
  [[nodiscard]] virtual ProcessTimes times() const { return {}; }

  /// Whether its adapter has been giving it the words as a set.
  virtual bool takes_a_set() { return false; }

  /// Where the purpose is `count`: those of its prepares and queries since the last such call.
  /// An executable has no such marks, so this ends it, and gives those of its whole life.
  virtual Instructions take_instructions() { return {}; }

  /// The running totals that a user's solver keeps, by its own names for them.
  virtual Counts counters() { return {}; }

  /// The work of a prepare and these queries, for one of our solvers.
  virtual Counts count(std::span<const Query> /*queries*/, double /*seconds*/) { return {}; }
};

/// What is known of a solver before it is built. This is stored with the results.
struct SolverInfo {
  std::string name;
  std::string idea;
  Group group = Group::yours;
  std::optional<Bounds> bounds;  ///< As it claims them.
  std::string repays_against;
  std::string toolchain;  ///< Filled in only for results, and only for a user's source.
  Parameters parameters;

  /// Without the ending that tells it from its other variants.
  [[nodiscard]] std::string plain_name() const {
    return name.substr(0, name.size() - name_ending(parameters).size());
  }
};

/// What is known of it once it has loaded.
struct Traits {
  Task task;
  SolverType type = SolverType::prepared;
  bool is_ours = false;       ///< Then it follows either set of rules, and counts its work.
  bool has_counters = false;  ///< A user's solver counts its own work.
  bool has_sanitizers = false;
  bool overlaps_batches = false;
  double warm_up_seconds = 0;  ///< For a just-in-time compiler.
  double start_seconds = 0;    ///< Its runtime's part in each time, if those run from its start.
  std::vector<std::string> notes;
  std::string doubt;  ///< Why it cannot be called right, even if it passes.
};

/// Where a profiler found a solver, by the innermost line of its own files.
struct LineSamples {
  std::map<std::pair<std::string, std::size_t>, std::size_t> counts;  ///< By file and line.
  std::map<std::string, std::string> sources;                         ///< The text of those files.
};

/// The rest of what is known of a solver before it is built.
struct Particulars {
  Origin origin;
  Paths files;                    ///< The user's files that it was found in.
  Tools tools;                    ///< Its compiler or interpreter. Ours and executables need none.
  std::string flags;              ///< Those of its compiler that bear on its speed.
  std::string other_build;        ///< The `ladder` that it belongs to, if that is not this one.
  Words check_arguments;          ///< What `ladder check` is given, to check it.
  std::string why_uncountable;    ///< Empty if its instructions can be counted.
  bool takes_any_letter = false;  ///< As it says itself, with a byte for each.
  /// The memory that so many words need at least. Null if that is not known without preparing.
  decltype(SolverKind::least_bytes) least_bytes = nullptr;

  /// Whether it is built from a user's source, and so may be started to `sample`.
  [[nodiscard]] bool has_source() const { return !tools.empty(); }
};

/// What a solver has done so far, besides answering.
struct Conduct {
  std::string denials;  ///< A sentence on what its confinement has stopped; empty if nothing.
  bool may_have_written = false;  ///< To any file, since it was built.
};

class Contestant {
 public:
  explicit Contestant(SolverInfo stored, Particulars others = {})
      : info(std::move(stored)), particulars(std::move(others)) {}
  Contestant(const Contestant&) = delete;
  Contestant& operator=(const Contestant&) = delete;
  virtual ~Contestant() = default;

  /// Builds it, the first time. Throws SolverFailure if it does not build or load.
  virtual Traits build(const Conditions& conditions) = 0;

  /// It must have been built. Throws SolverFailure.
  virtual std::unique_ptr<Session> start(const Conditions& conditions) = 0;

  // The rest concern a user's files and their confinement, and so do nothing for ours.

  /// The cause of one of its failures, cut down to what its author needs, with any denials.
  [[nodiscard]] virtual std::string readable(const std::string& detail) const { return detail; }

  /// The outcome as it is, or `unjudged` if the surroundings may have brought a failure about.
  [[nodiscard]] virtual Outcome unless_hindered(Outcome outcome) const { return outcome; }

  [[nodiscard]] virtual Conduct conduct() const { return {}; }

  /// Of all that it is made of, besides this program; see makeup.hpp. This runs none of it.
  virtual std::string fingerprint() { return {}; }

  /// Before a long run: takes its copy of its files now, so that later edits do not reach it. Where
  /// it has no copy, `start` throws InputError after an edit to its source. So does this, if its
  /// compiler or interpreter is missing.
  virtual void freeze() {}

  /// From the sessions that were started to `sample`, and have ended since the last call.
  virtual LineSamples take_samples() { return {}; }

  const SolverInfo info;
  const Particulars particulars;
};

using Contestants = std::vector<std::shared_ptr<Contestant>>;

}  // namespace ladder
