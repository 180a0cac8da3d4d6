#pragma once

#include <algorithm>

#include "bench/analysis/summary.hpp"

namespace ladder {

/// Six rounds that differ by a few percent, on a machine that is `slowness` times slower than
/// usual.
inline Cell cell_of(const std::string& solver, double prepare, double query, double slowness = 1) {
  Cell cell{
      .solver = solver,
      .verification = {
          .queries = 3, .counted_queries = 3, .bytes = 1000, .work = {{"query_letters", 90}}}};
  for (const double noise : {1.0, 1.03, 0.98, 1.01, 0.97, 1.02}) {
    cell.rounds.push_back({.prepare_ns = prepare * noise * slowness,
                           .query_ns = query * noise * slowness,
                           .calibration_ns = 1000 * slowness,
                           .prefix_ns = {query, query * noise * slowness}});
  }
  return cell;
}

inline Summary run_of(std::vector<Cell> cells) {
  Header header;
  for (const Cell& cell : cells) {
    const bool built_in = std::ranges::count(library_solvers(), cell.solver, &SolverKind::name) > 0;
    header.solvers.push_back({.name = cell.solver, .built_in = built_in});
  }
  return {.header = header,
          .series = {{.workloads = {{.name = "work",
                                     .facts = {.queries = 1000},
                                     .fingerprint = "same",
                                     .cells = std::move(cells)}}}}};
}

}  // namespace ladder
