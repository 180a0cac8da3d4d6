// Two solvers, timed together until the gate can decide or its time is up.
#pragma once

#include "bench/gate/comparison.hpp"
#include "bench/measure/measurer.hpp"

namespace ladder {

struct Duel {
  std::string workload_name;
  Settings settings;
  double risk = usual_risk;       ///< Of an interval that misses the truth, however early it stops.
  std::optional<double> seconds;  ///< The budget. Nothing: what suits the two solvers.
  std::function<void(std::size_t done)> on_round = [](std::size_t) {};
};

/// For two cells that are not both `ok`.
Figure failure_figure(const Cell& before, const Cell& after, const std::string& workload);

/// Measures the two cells, old and then new, and adds their figures to the comparison.
void run_duel(OpenCells& cells, const Duel& duel, Comparison& into, const Host& host = {});

}  // namespace ladder
