#include "bench/analysis/causes.hpp"

#include <algorithm>
#include <cmath>

namespace ladder {
namespace {

/// In instructions, of which a core runs about three in a cycle. A mispredicted branch loses some
/// 17 cycles. A miss of the first-level cache waits about as long, but most of that overlaps other
/// work.
double cost_of(const Measure& measure, const Simulated& counts) {
  if (&measure == &counts.branch_misses) return 50;
  return &measure == &counts.cache_misses ? 10 : 1;
}

/// A count accounts for a difference if, on a log scale, it gives at least half of it.
bool accounts_for(double ratio, double time_ratio) { return ratio >= std::sqrt(time_ratio); }

Cause::Rise rise_of(const Measure& measure, const Cell& slower, const Cell& faster) {
  return {measure,
          slower.count(measure).value_or(0) / std::max(1.0, faster.count(measure).value_or(0))};
}

Cause by_simulation(const Cell& slower, const Cell& faster, const Simulated& counts,
                    double time_ratio) {
  constexpr double least_part = 0.25;  // Of the whole rise. A smaller one is no cause.
  Cause cause;
  std::multimap<double, Cause::Rise, std::greater<>> by_cost;
  double cost = 0;
  double extra_cost = 0;
  for (const Measure* measure :
       {&counts.instructions, &counts.cache_misses, &counts.branch_misses}) {
    if (!slower.has(*measure) || !faster.has(*measure)) continue;
    const double weight = cost_of(*measure, counts);
    const double usual = weight * faster.count(*measure).value_or(0);
    const double extra = (weight * slower.count(*measure).value_or(0)) - usual;
    cost += usual;
    extra_cost += extra;
    cause.compared.push_back(rise_of(*measure, slower, faster));
    by_cost.emplace(extra, cause.compared.back());
  }
  if (cause.compared.empty() || !accounts_for(1 + (extra_cost / cost), time_ratio)) return cause;
  for (const auto& [extra, rise] : by_cost) {
    if (extra >= least_part * extra_cost) cause.causes.push_back(rise);
  }
  return cause;
}

/// The counts of a query's work that both have, or just the steps if both have those.
std::vector<Measure> shared_work(const Cell& one, const Cell& other) {
  if (one.has(measure::query_steps) && other.has(measure::query_steps))
    return {measure::query_steps};
  std::vector<Measure> rows = measures_with(one.counts);
  std::erase_if(rows, [&](const Measure& row) {
    return !row.is_query_total() || !one.has(row) || !other.has(row);
  });
  return rows;
}

}  // namespace

Simulated simulated_for(Use use) {
  if (use.measure == one_query.measure)
    return {measure::query_instructions, measure::query_cache_misses, measure::query_branch_misses};
  return {measure::one_shot_instructions, measure::one_shot_cache_misses,
          measure::one_shot_branch_misses};
}

std::optional<Measure> work_of(const Cell& cell) {
  const std::vector<Measure> counters = shared_work(cell, cell);
  if (!counters.empty())
    return std::ranges::max(counters, {}, [&](const Measure& row) { return cell.count(row); });
  return cell.has(measure::query_instructions) ? std::optional(measure::query_instructions)
                                               : std::nullopt;
}

Cause cause_of(const Cell& slower, const Cell& faster, Use use, double time_ratio) {
  Cause cause = by_simulation(slower, faster, simulated_for(use), time_ratio);
  if (!cause.compared.empty()) return cause;
  for (const Measure& measure : shared_work(slower, faster)) {
    cause.compared.push_back(rise_of(measure, slower, faster));
    if (accounts_for(cause.compared.back().ratio, time_ratio))
      cause.causes.push_back(cause.compared.back());
  }
  std::ranges::stable_sort(cause.causes, std::greater{}, &Cause::Rise::ratio);
  return cause;
}

}  // namespace ladder
