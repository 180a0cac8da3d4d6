// The one loop that measures solvers. `bench`, `compare` and `grade` differ only in the cells that
// they give it, and in when they stop it.
#pragma once

#include <deque>
#include <functional>

#include "bench/measure/calibration.hpp"
#include "bench/results/results.hpp"
#include "bench/system/clock.hpp"
#include "datasets/cases.hpp"

namespace ladder {

/// What measuring takes from the machine, so that a test can stand in for it.
struct Host {
  std::function<double()> now_ns = [start = Stopwatch()] { return start.nanoseconds(); };
  std::function<double()> calibrate = calibration_ns;
  std::uint64_t memory_bytes = usable_memory();
};

struct MeasurePlan {
  Settings settings;
  bool takes_counts = true;
  bool counts_work = true;          ///< Among those.
  bool times_later_queries = true;  ///< And not only a prepare with its first.
  bool keeps_processes = false;     ///< From round to round, for one solver at many sizes.
};

/// What is timed: a new list with a prepare and one query, or later queries singly or at once.
enum class Phase : std::uint8_t { first_query, query, batch };

struct Tally {
  std::size_t count = 0;
  double own_ns = 0;
  double lost_ns = 0;
  double cost_ns = 0;  ///< Of the run's time, with the lists and answers that went to and fro.

  void add(const Tally& more) {
    *this = {count + more.count, own_ns + more.own_ns, lost_ns + more.lost_ns,
             cost_ns + more.cost_ns};
  }
  [[nodiscard]] double time() const { return own_ns / std::max(1.0, static_cast<double>(count)); }
  [[nodiscard]] double cost() const { return cost_ns / std::max(1.0, static_cast<double>(count)); }
};

/// A cell that is being measured. It may start with the rounds of an earlier run.
struct OpenCell {
  std::shared_ptr<Contestant> solver;
  const Workload* workload = nullptr;
  Cell cell{.solver = solver->info.name};
  std::optional<double> time_limit;  ///< In place of the plan's.
  /// The share of a phase's usual time that a round gives it, if that is not all.
  std::map<Phase, double> effort;

  // These are set by measuring.
  bool is_verified = false;
  Traits traits;
  std::map<Phase, Tally> so_far;            ///< Rounds are planned from this.
  std::map<std::string, Counts> functions;  ///< The instructions of each, by measure.
  std::string why_uncounted;                ///< If its instructions were wanted.
  Cases failing;                            ///< What it had been asked, if it was wrong or crashed.
};

using OpenCells = std::deque<OpenCell>;

struct Step {
  const OpenCell* unverified = nullptr;  ///< The one that is next. With none, a round is.
  std::size_t rounds = 0;                ///< That every cell has which is still `ok`.
};

/// Verifies each cell, and then times them all together round after round, while `go_on` says so
/// and any is `ok`. That is asked before each step, and may add and remove cells. Whatever a solver
/// does, this returns.
void measure_cells(OpenCells& cells, const MeasurePlan& plan,
                   const std::function<bool(Step)>& go_on, const Host& host = {});

}  // namespace ladder
