#include "bench/analysis/crossover.hpp"

#include <cmath>

#include "bench/analysis/ranking.hpp"

namespace ladder {
namespace {

/// Where the line between two sizes has the value 1.
double size_at_one(double size, double ratio, double next_size, double next_ratio) {
  return size * std::pow(next_size / size, std::log(ratio) / std::log(ratio / next_ratio));
}

/// The first and the last size at which a curve passes through 1. It starts and ends on different
/// sides.
Interval passings(std::span<const RatioAt> ratios, auto value_of) {
  std::vector<double> sizes;
  for (std::size_t at = 1; at < ratios.size(); ++at) {
    const double before = value_of(ratios[at - 1].ratio);
    const double after = value_of(ratios[at].ratio);
    if ((before < 1) != (after < 1))
      sizes.push_back(size_at_one(ratios[at - 1].size, before, ratios[at].size, after));
  }
  return {sizes.front(), sizes.back()};
}

/// Only the first and the last of the ratios are surely apart from 1.
Estimate crossing(std::span<const RatioAt> ratios) {
  const auto ends = [](const Estimate& ratio) {
    return ratio.interval.value_or(Interval{ratio.value, ratio.value});
  };
  const Interval middle = passings(ratios, [](const Estimate& ratio) { return ratio.value; });
  const Interval low = passings(ratios, [&](const Estimate& ratio) { return ends(ratio).low; });
  const Interval high = passings(ratios, [&](const Estimate& ratio) { return ends(ratio).high; });
  return {std::sqrt(middle.low * middle.high),
          Interval{std::min(low.low, high.low), std::max(low.high, high.high)}};
}

Race race_of(const SeriesSummary& series, const std::string& one, const std::string& other,
             Use use) {
  Race race{.series = &series, .one = one, .other = other, .use = use};
  // The sizes share the risk, so that two equal solvers do not cross by chance.
  const double risk = usual_risk / static_cast<double>(series.workloads.size());
  for (const WorkloadSummary& workload : series.workloads) {
    const Cell* top = workload.comparable(one);
    const Cell* bottom = workload.comparable(other);
    if (top == nullptr || bottom == nullptr || workload.facts.is_too_sparse() ||
        is_whole_program(top) != is_whole_program(bottom))
      continue;
    const bool both_prepare = !is_one_shot(top->type) && !is_one_shot(bottom->type);
    if (both_prepare || use.measure == one_shot.measure)
      race.ratios.push_back({workload.value_of(series.info.variable),
                             ratio_of(*top, *bottom, use, risk), top, bottom});
  }
  race.crossovers = crossovers_in(race.ratios, one, other);
  return race;
}

}  // namespace

std::vector<Crossover> crossovers_in(std::span<const RatioAt> ratios, const std::string& one,
                                     const std::string& other) {
  std::vector<Crossover> found;
  std::optional<std::size_t> last_sure;
  for (std::size_t at = 0; at < ratios.size(); ++at) {
    if (!ratios[at].ratio.surely_not(1)) continue;
    const bool is_ahead = ratios[at].ratio.surely_below(1);
    if (last_sure && ratios[*last_sure].ratio.surely_below(1) != is_ahead) {
      found.push_back({.faster_below = is_ahead ? other : one,
                       .faster_above = is_ahead ? one : other,
                       .at = crossing(ratios.subspan(*last_sure, at + 1 - *last_sure))});
    }
    last_sure = at;
  }
  return found;
}

std::vector<Race> races_of(const Summary& summary) {
  std::vector<Race> races;
  for (const SeriesSummary& series : summary.series) {
    if (series.info.variable.empty()) continue;
    const Words& solvers = series.info.solvers;
    for (std::size_t one = 0; one < solvers.size(); ++one) {
      for (std::size_t other = one + 1; other < solvers.size(); ++other) {
        for (const Use use : {one_shot, one_query}) {
          Race race = race_of(series, solvers[one], solvers[other], use);
          if (race.ratios.size() > 1) races.push_back(std::move(race));
        }
      }
    }
  }
  return races;
}

}  // namespace ladder
