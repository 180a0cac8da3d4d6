// What the gate found: a verdict for every figure that it compared.
#pragma once

#include "bench/analysis/summary.hpp"

namespace ladder {

enum class Verdict : std::uint8_t { same, slower, faster, undecided };

std::string_view to_string(Verdict verdict);

/// `slower` or `faster` if the interval excludes 1 and the ratio is past the threshold, and `same`
/// if the whole interval is within it.
Verdict judge(const Estimate& ratio, double threshold);

/// Stands for the workload in a figure that comes from checking a solver.
inline constexpr const char* checked_workload = "the check's cases";

struct Figure {
  std::string solver;
  std::string workload;
  /// A time, "bytes", a work count, "work" for all the counts that are unchanged, or "status".
  std::string quantity;
  Verdict verdict = Verdict::undecided;
  double before = 0;
  double after = 0;
  std::optional<Estimate> ratio;  ///< New to old. Nothing for a status, or a count that was 0.
  Status was = Status::ok;        ///< These two are for a "status".
  Outcome is;
};

struct CellName {
  std::string solver;
  std::string workload;
};

/// Something that the runs do not share, such as their compiler.
struct Difference {
  std::string what;
  std::string before;
  std::string after;
};

struct Comparison {
  double threshold = 1;
  bool by_turns = false;  ///< Two solvers were timed together, as against two stored runs.
  std::size_t compared = 0;
  std::vector<Figure> figures;
  std::vector<CellName> only_old;
  std::vector<CellName> only_new;
  std::vector<Difference> differences;
  std::vector<std::string> changed_workloads;
  bool unfinished = false;  ///< A run lacks cells or shards.
  double drift = 1;         ///< The calibration kernel's time, new to old.

  [[nodiscard]] std::size_t count(Verdict verdict) const;

  /// Stored runs have many times, and some are always undecided. That is let pass unless the rounds
  /// are too few: for any interval, or to confirm a ratio that is twice as far out as the
  /// threshold.
  [[nodiscard]] bool leaves_open(const Figure& figure) const;

  /// Whether something that was asked could not be judged.
  [[nodiscard]] bool is_open() const;
};

/// The figure for a cell that is not `ok` on both sides, if there is anything to say. A fault is
/// never let through, even if it is not new.
std::optional<Figure> status_figure(const CellName& cell, const Outcome& was, const Outcome& is);

struct TimeQuantity {
  std::string_view name;
  Use use;
};

/// The times that two cells have in common.
std::vector<TimeQuantity> shared_times(const Verification& one, const Verification& other);

/// Matches cells by solver and workload.
Comparison compare_runs(const Summary& old_run, const Summary& new_run, double threshold);

}  // namespace ladder
