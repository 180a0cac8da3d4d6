// The performance gate: what got worse between two runs.
#pragma once

#include "bench/analysis/summary.hpp"

namespace ladder {

struct Change {
  std::string solver;
  std::string workload;
  std::string quantity;           ///< "status", a time, "bytes", or a work count.
  std::optional<Estimate> ratio;  ///< New to old. Nothing for a status, or a count that was 0.
  std::string detail;
};

struct CellName {
  std::string solver;
  std::string workload;
};

struct Comparison {
  std::size_t compared = 0;
  std::vector<Change> regressions;
  std::vector<Change> improvements;
  std::vector<CellName> only_old;
  std::vector<CellName> only_new;
  std::vector<std::string> warnings;
  double drift = 1;  ///< The calibration kernel's time, new to old.
};

Comparison compare(const Summary& old_run, const Summary& new_run, double threshold);

}  // namespace ladder
