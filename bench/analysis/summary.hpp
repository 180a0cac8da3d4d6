// The samples as cells: a series from one host, and each time as a median with its interval.
#pragma once

#include "bench/analysis/statistics.hpp"
#include "bench/run/results.hpp"

namespace ladder {

struct Cell {
  std::string solver;
  bool one_shot = false;
  Outcome outcome;
  Verdict verdict;
  std::vector<Round> rounds;  ///< Empty unless the outcome is `ok`.

  [[nodiscard]] bool ok() const { return outcome.ok(); }

  /// Round by round, the cost of a prepare and so many queries.
  [[nodiscard]] std::vector<double> costs(double queries) const;
  [[nodiscard]] Estimate prepare_ns() const { return median(costs(0)); }
  [[nodiscard]] Estimate query_ns() const { return median(each(&Round::query_ns)); }
  [[nodiscard]] std::vector<double> each(double Round::* field) const;

  /// A work count; for those of queries, the mean over the queries counted.
  [[nodiscard]] double work(const std::string& counter) const;
};

struct WorkloadSummary {
  std::string name;
  WorkloadFacts facts;
  std::string fingerprint;
  std::vector<Cell> cells;

  /// Null unless that cell is there and `ok`.
  [[nodiscard]] const Cell* timed(std::string_view solver) const;

  /// The value of "N", "L", "A" or "ladder".
  [[nodiscard]] double value_of(std::string_view variable) const;
};

struct SeriesSummary {
  SeriesInfo info;
  std::string host;
  std::vector<WorkloadSummary> workloads;
};

struct Summary {
  Header header;
  std::vector<Machine> machines;
  std::vector<SeriesSummary> series;  ///< Only those with something measured.
  std::vector<std::size_t> missing_shards;
  std::size_t unfinished_cells = 0;  ///< In the shards that are there.

  void for_each_cell(auto visit) const {
    for (const SeriesSummary& one : series) {
      for (const WorkloadSummary& workload : one.workloads) {
        for (const Cell& cell : workload.cells) visit(one, workload, cell);
      }
    }
  }

  /// The headline's workload: the largest with a time, in the first series that has one.
  [[nodiscard]] const WorkloadSummary* lead_workload() const;

  /// Whether any cell gave a wrong answer or crashed.
  [[nodiscard]] bool has_faults() const;
};

Summary summarise(const Results& results);

}  // namespace ladder
