// The samples as cells: a series from one host.
#pragma once

#include "bench/analysis/times.hpp"

namespace ladder {

struct WorkloadSummary {
  std::string name;
  WorkloadFacts facts;
  std::string fingerprint;
  std::vector<Cell> cells;

  /// Null unless that cell is there and `ok`.
  [[nodiscard]] const Cell* timed(std::string_view solver) const;

  /// Null unless that cell may also win, and has rounds enough for an interval.
  [[nodiscard]] const Cell* comparable(std::string_view solver) const;

  /// The value of "N", "L", "A" or "ladder".
  [[nodiscard]] double value_of(std::string_view variable) const;
};

struct SeriesSummary {
  SeriesInfo info;
  std::string host;
  std::vector<WorkloadSummary> workloads;
};

struct Fault {
  const WorkloadSummary* workload;
  const Cell* cell;
};

struct Summary {
  Header header;
  std::vector<Machine> machines;
  std::vector<SeriesSummary> series;  ///< Only those with something measured.
  std::vector<std::size_t> missing_shards;
  std::size_t unfinished_cells = 0;       ///< In the shards that are there.
  std::vector<std::string> series_begun;  ///< Those of `series` that have unfinished cells.

  void for_each_cell(auto visit) const {
    for (const SeriesSummary& one : series) {
      for (const WorkloadSummary& workload : one.workloads) {
        for (const Cell& cell : workload.cells) visit(one, workload, cell);
      }
    }
  }

  /// The headline's workload: the largest with a time, in the first series that has one. One that
  /// is too sparse comes last.
  [[nodiscard]] const WorkloadSummary* lead_workload() const;

  /// For conclusions, which such a workload cannot support.
  [[nodiscard]] Summary without_sparse_workloads() const;

  [[nodiscard]] bool is_yours(std::string_view solver) const;

  /// The rows of the work that users' solvers count for themselves. Ours may count some of it too.
  [[nodiscard]] std::vector<Measure> own_counters() const;

  [[nodiscard]] bool is_one_shot(std::string_view solver) const;

  /// The share of the timed turns that other processes took, on the workload where that was most.
  [[nodiscard]] double lost_share() const;

  /// The cells that kept being interrupted, and one for each workload that could not be made.
  [[nodiscard]] std::vector<const Cell*> unjudged() const;

  /// Whether something that was asked for could not be measured or counted.
  [[nodiscard]] bool leaves_open() const;

  /// One for each solver that gave a wrong answer or crashed: a wrong answer, if it gave any.
  [[nodiscard]] std::vector<Fault> faults() const;
};

Summary summarise(const Results& results);

}  // namespace ladder
