// What the gate found: a verdict for every figure that it compared.
#pragma once

#include <set>

#include "bench/analysis/summary.hpp"

namespace ladder {

enum class Verdict : std::uint8_t { same, slower, faster, undecided };

std::string_view to_string(Verdict verdict);

/// `slower` or `faster` if the interval excludes 1 and the ratio is past the threshold, and `same`
/// if the whole interval is within it.
Verdict judge(const Estimate& ratio, double threshold);

/// Stands for the workload in a figure that comes from checking a solver.
inline constexpr const char* checked_workload = "the check's cases";

struct Moved {
  std::string function;
  double by = 0;
};

struct Figure {
  std::string solver;
  std::string workload;
  /// A measure, "work" for all the counts that are unchanged, or "status".
  std::string quantity;
  Verdict verdict = Verdict::undecided;
  double before = 0;
  double after = 0;
  std::optional<Estimate> ratio;  ///< New to old. Nothing for a status, or a count that was 0.
  Outcome was;                    ///< These two are for a "status".
  Outcome is;
  std::vector<Moved> functions;  ///< For instructions: those whose counts moved most.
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

/// Figures that get no verdict, since the two sides measured them in different ways.
struct Unlike {
  Unit unit = Unit::nanoseconds;
  std::string before;  ///< Each as in `Method::ways`: empty for the usual way.
  std::string after;

  auto operator<=>(const Unlike&) const = default;
};

/// Counts repeat almost exactly, so they can show far less than times can.
inline constexpr double usual_instructions_threshold = 1.01;

struct Comparison {
  double threshold = 1;
  double instructions_threshold = usual_instructions_threshold;
  bool timed_together = false;  ///< It is of two solvers, and not of two stored runs.
  std::size_t compared = 0;
  std::vector<Figure> figures;
  std::vector<CellName> only_old;
  std::vector<CellName> only_new;
  std::vector<Difference> differences;
  std::vector<std::string> changed_workloads;
  std::set<Unlike> unlike;
  bool unfinished = false;  ///< A run lacks cells or shards.
  double drift = 1;         ///< The calibration kernel's time, new to old.

  [[nodiscard]] std::size_t count(Verdict verdict) const;

  /// Whether it has no verdict, and may yet be slower past the threshold.
  [[nodiscard]] bool leaves_open(const Figure& figure) const;

  /// Whether something that was asked could not be judged.
  [[nodiscard]] bool is_open() const;
};

/// The figure for a cell that is not `ok` on both sides, if there is anything to say. A fault is
/// never let through, even if it is not new.
std::optional<Figure> status_figure(const CellName& cell, const Outcome& was, const Outcome& is);

/// Whether the figure is of a measure in this unit.
bool has_unit(const Figure& figure, Unit unit);

/// The measures that both cells have, and have in the same way. The others are noted in `into`.
std::vector<const Measure*> shared_measures(const Cell& before, const Cell& after,
                                            Comparison& into);

/// Adds a figure for each measure of memory or instructions, and for each work count that has
/// changed.
void compare_counts(const CellName& name, const Cell& before, const Cell& after, Comparison& into);

/// Matches cells by solver and workload.
Comparison compare_runs(const Summary& old_run, const Summary& new_run, double threshold);

}  // namespace ladder
