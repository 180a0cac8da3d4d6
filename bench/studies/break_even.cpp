// How many queries it takes for each index to repay its prepare.

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/ranges.h>

#include "bench/analysis/trade_offs.hpp"
#include "bench/studies/study.hpp"
#include "bench/system/units.hpp"

namespace ladder {
namespace {

Finding find(const Summary& summary, OwnSeries /*own*/) {
  const WorkloadSummary& workload = *summary.lead_workload();
  Finding finding;
  std::vector<std::string> parts;
  for (const SolverInfo& solver : summary.header.solvers) {
    const Cell* index = workload.timed(solver.name);
    const Cell* rival = workload.timed(solver.repays_against);
    if (index == nullptr || rival == nullptr) continue;
    const auto queries = break_even(*index, *rival);
    parts.push_back(fmt::format("{} against {}, {}", solver.name, rival->solver,
                                queries ? show_count(*queries) : "never"));
    if (queries) finding.marks.push_back({solver.name, *queries, 0, rival->solver});
  }
  finding.sentence = fmt::format("Queries before an index has repaid its prepare, on {}: {}.",
                                 workload.name, fmt::join(parts, "; "));
  return finding;
}

}  // namespace

Study break_even_study() {
  return {.name = "break-even", .title = "When an index repays its cost", .find = find};
}

}  // namespace ladder
