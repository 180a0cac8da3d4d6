// What a run measures, as it is stored in samples.jsonl. Everything else is computed from this.
#pragma once

#include <map>
#include <optional>

#include "algorithms/core/solver_kind.hpp"
#include "bench/system/status.hpp"
#include "datasets/workload.hpp"

namespace ladder {

struct Settings {
  int rounds = 6;
  double seconds = 0.05;  ///< About how long one round times one cell's queries.
  double time_limit = 10;
  std::uint64_t memory_limit_mib = 2048;
  std::size_t queries = 65'535;
  std::size_t counted_queries = 3;
  std::uint64_t seed = 1;
  unsigned threads = 1;

  [[nodiscard]] Limits limits() const { return {time_limit, memory_limit_mib * mebibyte}; }
};

struct Build {
  std::string version;
  std::string commit;
  std::string compiler;
  std::string flags;
  std::string program;  ///< A fingerprint of the executable.

  bool operator==(const Build&) const = default;
};

struct Machine {
  std::string host;
  std::string cpu;
  unsigned cores = 0;
  std::uint64_t memory_bytes = 0;
  std::string system;

  bool operator==(const Machine&) const = default;
};

struct SolverInfo {
  std::string name;
  std::string idea;
  bool one_shot =
      false;  ///< A user's solver: it prepares anew in every query, and claims no bounds.
  Bounds bounds;
  std::string repays_against;
};

/// Workloads that differ in one variable. A series is measured whole on one host.
struct SeriesInfo {
  std::string name;
  std::string source;    ///< The generator family, or the word list.
  std::string variable;  ///< "N", "L", "A" or "ladder"; empty for a single workload.
  std::string study;
  std::vector<std::string> workloads;
  std::vector<std::string> solvers;
  std::size_t shard = 0;
};

struct Header {
  std::string suite;
  std::string fingerprint;  ///< Of all that the suite asks for, with its words and users' solvers.
  Settings settings;
  Build build;
  std::size_t shard = 0;
  std::size_t shards = 1;
  std::vector<SolverInfo> solvers;
  std::vector<SeriesInfo> series;  ///< Those of every shard.
};

using WorkCounts = std::map<std::string, std::uint64_t>;

/// The untimed pass over a cell.
struct Verdict {
  Outcome outcome;
  std::size_t queries = 0;  ///< How many of the pool were verified, and are then timed.
  std::size_t repeats = 1;  ///< Passes over them in a round, where one is too quick for the clock.
  std::size_t counted_queries = 0;
  std::uint64_t bytes = 0;
  std::uint64_t peak_bytes = 0;
  WorkCounts work;
};

struct Round {
  Outcome outcome;
  double prepare_ns = 0;
  double query_ns = 0;
  double calibration_ns = 0;
  /// The mean over the first 1, 3, 7... queries, so that two runs can be compared on the same ones.
  std::vector<double> prefix_ns;
};

struct CellRun {
  Verdict verdict;
  std::vector<Round> rounds;

  [[nodiscard]] const Outcome& outcome() const {
    return rounds.empty() ? verdict.outcome : rounds.back().outcome;
  }
  [[nodiscard]] bool finished(int wanted_rounds) const {
    return !outcome().ok() || std::ssize(rounds) >= wanted_rounds;
  }
};

struct WorkloadRun {
  WorkloadFacts facts;
  std::string fingerprint;
  std::map<std::string, CellRun> cells;  ///< By solver.
};

/// What one host measured of one series.
struct SeriesRun {
  std::string series;
  std::string host;
  std::map<std::string, WorkloadRun> workloads;
};

struct Results {
  Header header;
  std::map<std::string, Machine> machines;  ///< By host.
  std::vector<SeriesRun> runs;

  [[nodiscard]] std::size_t finished_cells(const SeriesRun& run) const;

  /// The host's run that got furthest, or the first of those. Null if nobody started it.
  [[nodiscard]] const SeriesRun* best_run(const SeriesInfo& series) const;

  [[nodiscard]] bool is_finished(const SeriesInfo& series) const;

  /// Starts one if there is none.
  SeriesRun& run_on(const std::string& host, const std::string& series);
};

}  // namespace ladder
