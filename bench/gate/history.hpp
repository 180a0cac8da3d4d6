// Every commit that changed what a solver is made of, checked, and measured against the one before.

#pragma once

#include "bench/gate/compare_solvers.hpp"
#include "bench/sessions/find.hpp"
#include "bench/system/git.hpp"

namespace ladder {

struct Revision {
  std::string commit;
  std::filesystem::path path;  ///< From the repository's top, as it was called then.
  std::string date;
  std::string subject;
  bool is_in_range = true;  ///< The one before a range is only measured against.

  /// Of its makeup. Empty if the commit has no such file or folder.
  std::string fingerprint;

  Outcome outcome;
  std::optional<RuleSet> rules;
  std::string explanation;  ///< Of its check, for people.
  CountedCells counted;

  /// The last before it that could be measured, by its place, and how it compares with that.
  std::optional<std::size_t> base;
  Comparison comparison;
  bool is_unchanged = false;  ///< It is made of just what its base is, and so was not measured.

  /// Whether it was built, and gave a verdict of its own.
  [[nodiscard]] bool has_run() const {
    return outcome.status != Status::build && outcome.status != Status::unjudged;
  }
  [[nodiscard]] bool can_be_measured() const {
    return !is_fault(outcome.status) && outcome.status != Status::unjudged;
  }
  /// That of its worst figure. It must have a base.
  [[nodiscard]] Verdict verdict() const;
};

/// A slowdown across several commits, of which none is slower by itself.
struct Creep {
  std::size_t from = 0;
  std::size_t to = 0;
  Comparison comparison;
};

struct History {
  std::filesystem::path path;       ///< Of the solver, from the repository's top.
  std::vector<Revision> revisions;  ///< From the oldest.
  std::vector<Creep> creeps;
  bool is_cut_short = false;  ///< By a shallow clone.
  double lost_share = 0;

  /// The earlier revision that this one should have been measured against, if that could not be run
  /// and nor could any before it. Null otherwise.
  [[nodiscard]] const Revision* missing_base_of(const Revision& revision) const;

  /// Whether it is faulty or slower. One that does not build is passed over, unless it is the last.
  [[nodiscard]] bool fails(const Revision& revision) const;
  /// Whether it should have had a verdict, and has none.
  [[nodiscard]] bool leaves_open(const Revision& revision) const;

  /// Those that were asked for, and not the one before them.
  [[nodiscard]] std::vector<const Revision*> in_range() const;

  [[nodiscard]] bool has_a_finding() const;
  /// The commits in the range that are left open, with those that a shallow clone lacks as one.
  [[nodiscard]] std::size_t open_count() const;
};

struct HistoryPlan {
  GatePlan gate;
  Search search;
  std::filesystem::path cache;  ///< A folder that is for this plan and this build alone.
  std::function<std::string(CheckResult&, const Contestant&)> explain;
};

/// Throws InputError if no commit in the range has the path, which is from the repository's top.
History trace_history(const Repository& repository, const std::filesystem::path& path,
                      const std::string& range, const HistoryPlan& plan);

/// The time or count of instructions that rose most, if it has one.
const Figure* lead_figure(const Comparison& comparison);

}  // namespace ladder
