// The solvers that no other beats on both memory and query time.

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
  for (const Cell& cell : workload.cells) {
    if (const auto bytes = cell.verification.peak_bytes; bytes && !cell.verification.one_shot)
      finding.marks.push_back(
          {cell.solver, static_cast<double>(*bytes), cell.time(one_query).value});
  }
  if (finding.marks.size() < 2) return {};
  const std::vector<std::string> front = pareto_front(finding.marks);
  for (Mark& mark : finding.marks)
    mark.group = std::ranges::count(front, mark.label) > 0 ? "front" : "";
  finding.sentence = fmt::format(
      "On {}, the Pareto front of peak memory and query time is, smallest first: {}. Each other "
      "solver is both larger and slower than one of these.",
      workload.name, fmt::join(front, ", "));
  return finding;
}

}  // namespace

Study pareto_study() { return {.name = "pareto", .title = "Time against memory", .find = find}; }

}  // namespace ladder
