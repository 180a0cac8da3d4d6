// What a run measures, as it is stored in samples.jsonl. Everything else is computed from this.
#pragma once

#include <map>
#include <optional>

#include "bench/sessions/contestant.hpp"
#include "bench/sessions/measures.hpp"
#include "datasets/workload.hpp"

namespace ladder {

inline constexpr int results_version = 3;

struct Settings {
  int rounds = 6;
  /// If not 0, the rounds end sooner, once every ratio is known to within this share of it.
  double precision = 0;
  double seconds = 0.05;  ///< About how long one round times one cell.
  double time_limit = 10;
  std::uint64_t memory_limit_mib = 2048;
  std::size_t queries = 65'535;
  std::size_t counted_queries = 63;
  std::uint64_t seed = 1;
  unsigned threads = 1;
  std::string cxx_flags;      ///< As they were typed, for the record. Each solver has its own.
  bool instructions = false;  ///< Whether those are counted.
  /// Whether caches and branches are simulated with them. This is not stored.
  bool misses = false;
  bool checks_answers = true;  ///< See Conditions. Results are never stored without.

  [[nodiscard]] Limits limits() const { return {time_limit, memory_limit_mib * mebibyte}; }
  [[nodiscard]] Conditions conditions(Purpose purpose = Purpose::time) const {
    return {.purpose = purpose,
            .limits = limits(),
            .threads = threads,
            .simulates_misses = misses,
            .checks_answers = checks_answers};
  }

  /// Only verification holds a cell to the time limit. A later turn gets this long, for noise.
  [[nodiscard]] double patience() const { return 1 + (5 * time_limit); }
};

struct Build {
  std::string version;
  std::string commit;
  std::string compiler;
  std::string flags;
  std::string program;  ///< A fingerprint of the executable and its worker.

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

/// Workloads that differ in one variable. A series is measured whole on one host.
struct SeriesInfo {
  std::string name;
  std::string source;    ///< The generator family, or the word list.
  std::string variable;  ///< "N", "L", "A" or "ladder"; empty for a single workload.
  std::string study;
  std::vector<std::string> workloads;
  std::vector<std::string> solvers;
  std::size_t shard = 0;
  int rounds = 0;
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

  /// It must be one of them.
  [[nodiscard]] const SolverInfo& solver_named(std::string_view name) const;

  /// Its compiler with the flags, or its interpreter. Empty for an executable.
  [[nodiscard]] std::string toolchain_of(const SolverInfo& solver) const;
};

/// One cell's part in a round.
struct Round {
  std::map<std::string, double, std::less<>> times;  ///< Means, by measure.
  double calibration_ns = 0;
  std::size_t prepares = 0;
  std::size_t queries = 0;
  double lost_share = 0;   ///< Of its turns, to other processes.
  bool is_enough = false;  ///< With it, the workload had the precision that its suite asks for.
};

enum class Average : std::uint8_t { mean, median };

/// What sets a cell's figures apart from those that are measured in the usual way.
struct Method {
  /// For each such measure, a clause that says how. Only figures with the same one are compared.
  using Ways = std::map<std::string, std::string, std::less<>>;
  Ways ways;
  bool self_reported = false;
  std::size_t fixed_queries = 0;    ///< If not 0, every round timed the same few queries.
  Average average = Average::mean;  ///< Of the rounds.
  /// Its memory may differ from another's by the larger of these, and mean nothing.
  std::uint64_t noise_bytes = mebibyte;
  std::uint64_t noise_percent = 0;
};

/// One solver on one workload. Unless its outcome is `ok`, it has no figures.
struct Cell {
  std::string solver;
  Outcome outcome;
  std::string problem = "length";  ///< The form of its answers.
  SolverType type = SolverType::prepared;
  Method method;
  std::size_t counted_queries = 0;
  Counts counts;
  /// What was wanted and is missing, with the cause.
  std::map<std::string, std::string> uncounted;
  std::vector<Round> rounds;  ///< Those with one number were timed together.
  std::string saved;          ///< The cases file that shows a fault.
  std::string replay;         ///< The shell command that runs it.
  bool disqualified = false;  ///< Its solver was faulty somewhere in the run. This is not stored.

  [[nodiscard]] bool ok() const { return outcome.ok(); }
  [[nodiscard]] bool may_win() const { return ok() && !disqualified; }
  [[nodiscard]] bool has(const Measure& measure) const;

  /// The same, but false for a part of what is only measured whole: a judge's function has no
  /// prepare, and its query is the whole call.
  [[nodiscard]] bool has_apart(const Measure& measure) const {
    return has(measure) && (!is_one_shot(type) || measure.stage == Measure::whole);
  }

  /// For a count of queries, the mean of one.
  [[nodiscard]] std::optional<double> count(const Measure& measure) const;

  /// How many queries its times rest on.
  [[nodiscard]] std::size_t queries() const;

  [[nodiscard]] bool finished(int wanted_rounds) const {
    if (!ok()) return outcome.status != Status::unjudged;
    return std::ssize(rounds) >= wanted_rounds || (!rounds.empty() && rounds.back().is_enough);
  }

  /// Whether it failed for a cause that may be gone when the run is resumed.
  [[nodiscard]] bool is_worth_retrying() const {
    return outcome.status == Status::unjudged || outcome.status == Status::build;
  }
};

struct WorkloadRun {
  WorkloadFacts facts;
  std::string fingerprint;
  std::map<std::string, Cell> cells;  ///< By solver.
};

/// What one host measured of one series.
struct SeriesRun {
  std::string series;
  std::string host;
  std::map<std::string, WorkloadRun> workloads;

  [[nodiscard]] std::size_t finished_cells(int rounds) const;
};

struct Results {
  Header header;
  std::map<std::string, Machine> machines;  ///< By host.
  std::vector<SeriesRun> runs;

  /// The host's run that got furthest, or the first of those. Null if nobody started it.
  [[nodiscard]] const SeriesRun* best_run(const SeriesInfo& series) const;

  [[nodiscard]] bool is_finished(const SeriesInfo& series) const;

  /// Starts one if there is none.
  SeriesRun& run_on(const std::string& host, const std::string& series);
};

}  // namespace ladder
