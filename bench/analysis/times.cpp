#include "bench/analysis/times.hpp"

#include <algorithm>

namespace ladder {
namespace {

std::vector<double> as_timed(const Cell& cell, std::string_view measure) {
  std::vector<double> values;
  for (const Round& round : cell.rounds) {
    const auto found = round.times.find(measure);
    values.push_back(found == round.times.end() ? 0 : found->second);
  }
  return values;
}

std::vector<double> prepare_times(const Cell& cell) {
  // Cold caches add less than this share of a query. The whole interval must pass it, or the luck
  // of a small sample would now and then be charged to prepare.
  constexpr double cold_share = 0.5;
  std::vector<double> prepares = as_timed(cell, one_prepare.measure);
  if (prepares.empty()) return prepares;
  const std::vector<double> later = as_timed(cell, one_query.measure);
  std::vector<double> first = as_timed(cell, one_shot.measure);
  std::ranges::transform(first, prepares, first.begin(), std::minus{});
  const Estimate extra = paired_difference(first, later);
  const double least = cold_share * mean(later).value;
  if (least == 0 || (extra.interval ? extra.interval->low : extra.value) < least) return prepares;
  for (std::size_t round = 0; round < prepares.size(); ++round)
    prepares[round] += std::max(0.0, first[round] - later[round]);
  return prepares;
}

}  // namespace

std::vector<double> times(const Cell& cell, Use use) {
  if (use.measure == one_prepare.measure) return prepare_times(cell);
  std::vector<double> values = as_timed(cell, use.measure);
  std::ranges::transform(
      values, as_timed(cell, one_query.measure), values.begin(),
      [&](double time, double query) { return time + ((use.queries - 1) * query); });
  return values;
}

std::vector<double> each_round(const Cell& cell, double Round::* field) {
  std::vector<double> values(cell.rounds.size());
  std::ranges::transform(cell.rounds, values.begin(), field);
  return values;
}

Estimate time_of(const Cell& cell, Use use) {
  return cell.method.average == Average::median ? median(times(cell, use)) : mean(times(cell, use));
}

Estimate ratio_of(const Cell& cell, const Cell& other, Use use, double risk) {
  return paired_ratio(times(cell, use), times(other, use), risk)
      .moved_to(time_of(cell, use).value / time_of(other, use).value);
}

std::vector<double> calibrated_times(const Cell& cell, Use use, double calibration_ns) {
  std::vector<double> values = times(cell, use);
  for (std::size_t round = 0; round < values.size(); ++round)
    values[round] *= calibration_ns / cell.rounds[round].calibration_ns;
  return values;
}

double lost_share_of(const Cell& cell) { return mean(each_round(cell, &Round::lost_share)).value; }

}  // namespace ladder
