#include "bench/measure/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace ladder {
namespace {

/// One phase of one cell.
struct Share {
  std::size_t cell = 0;
  Tally so_far;
};

/// Cuts shares that are in order of time at their widest gaps, until each group is of like speed.
/// Two copies of one solver are therefore never parted.
void group_by_speed(std::span<const Share> shares, std::vector<std::span<const Share>>& groups) {
  constexpr double alike = 2.5;
  if (shares.empty()) return;
  if (shares.back().so_far.time() <= alike * shares.front().so_far.time()) {
    groups.push_back(shares);
    return;
  }
  const auto gap = [&](std::size_t at) {
    return shares[at].so_far.time() / shares[at - 1].so_far.time();
  };
  std::size_t cut = 1;
  for (std::size_t at = 2; at < shares.size(); ++at) cut = gap(at) > gap(cut) ? at : cut;
  group_by_speed(shares.first(cut), groups);
  group_by_speed(shares.subspan(cut), groups);
}

std::size_t whole(double count) {
  return static_cast<std::size_t>(std::max(1.0, std::round(count)));
}

/// A pool, less the few queries that this round asks off the clock.
struct Split {
  std::vector<std::size_t> timed;
  std::vector<std::size_t> spare;

  Split(std::span<const std::size_t> pool, Random& random) {
    const std::size_t every = std::clamp<std::size_t>(pool.size(), 2, 16);
    for (std::size_t at = pool.size() == 1 ? 1 : random.below(every);
         const std::size_t place : pool)
      (at++ % every == 0 ? spare : timed).push_back(place);
  }
};

/// What a group of cells is like, on average or at the most.
struct Pacing {
  double time_ns = 0;
  double cost_ns = 0;
  double renewal_ns = 0;   ///< The cost of a new list with its first query.
  double query_share = 0;  ///< Of its time, that which depends on the query.
  double lead_in_ns = 5e6;
  double effort = 0;

  Pacing(Phase phase, std::span<const Share> group, std::span<OpenCell* const> cells) {
    for (const auto& [index, so_far] : group) {
      const OpenCell& open = *cells[index];
      time_ns += so_far.time() / static_cast<double>(group.size());
      cost_ns += so_far.cost() / static_cast<double>(group.size());
      effort = std::max(effort, open.effort.contains(phase) ? open.effort.at(phase) : 1);
      renewal_ns = std::max(renewal_ns, open.so_far.at(Phase::first_query).cost());
      const auto later = open.so_far.find(Phase::query);
      const bool is_part = phase == Phase::first_query && later != open.so_far.end();
      query_share =
          std::clamp(is_part ? later->second.time() / so_far.time() : 1, query_share, 1.0);
      // The more that a solver holds, the longer it takes to bring back into the caches.
      lead_in_ns =
          std::clamp(10 * open.cell.count(measure::peak_memory).value_or(0), lead_in_ns, 20e6);
    }
  }

  /// A turn is short against a machine's drift, and long against its lead-in.
  [[nodiscard]] std::size_t per_turn() const {
    const double turn_ns = std::max(16e6, 2 * lead_in_ns);
    return whole(std::min(turn_ns / time_ns, 3 * turn_ns / cost_ns));
  }
};

std::vector<Turn> turns_of(Phase phase, const Pacing& pacing, std::span<const std::size_t> pool,
                           std::span<const std::size_t> spare, const Settings& settings,
                           Random& random) {
  const double budget_ns =
      pacing.effort * settings.seconds * phase_share * 1e9 / (phase == Phase::batch ? 2 : 1);
  const double pass_ns = pacing.cost_ns * static_cast<double>(pool.size());
  // No later query is asked twice of one list, so each further pass through the pool needs a new
  // one.
  const double renewal_ns = phase == Phase::first_query ? 0 : pacing.renewal_ns;
  const std::size_t passes = whole((budget_ns + renewal_ns) / (pass_ns + renewal_ns));
  const double fewest = pacing.query_share * static_cast<double>(fewest_queries(settings));
  const std::size_t count =
      std::min(pool.size(), whole(std::max(fewest, budget_ns / pacing.cost_ns)));
  const std::size_t lead_in =
      std::min({static_cast<std::size_t>(std::round(pacing.lead_in_ns / pacing.time_ns)),
                phase == Phase::first_query ? 1 : spare.size(), count, pacing.per_turn()});
  std::vector<Turn> turns;
  for (std::size_t pass = 0; pass < passes; ++pass) {
    const std::size_t parts = (count + pacing.per_turn() - 1) / pacing.per_turn();
    // Each first query has a list of its own, so short passes of them may share a turn.
    const bool shares = phase == Phase::first_query && !turns.empty() &&
                        turns.back().queries.size() + count <= pacing.per_turn();
    if (!shares) turns.resize(turns.size() + parts, {.phase = phase});
    for (std::size_t at = 0; const std::size_t place : draw_sample(pool, count, random))
      turns[turns.size() - parts + (at++ * parts / count)].queries.push_back(place);
  }
  for (Turn& turn : turns) {
    turn.lead_in = draw_sample(spare, lead_in, random);
    turn.opener = draw_sample(spare, std::min<std::size_t>(1, spare.size()), random);
  }
  return turns;
}

double fraction(Random& random) {
  constexpr std::size_t steps = std::size_t{1} << 40U;
  return static_cast<double>(random.below(steps)) / steps;
}

void spread(std::vector<Turn> turns, std::span<const Share> group,
            std::multimap<double, Turn>& timeline, Random& random) {
  std::vector<std::size_t> order;
  for (const Share& share : group) order.push_back(share.cell);
  for (std::size_t at = 0; at < turns.size(); ++at) {
    // Every other turn goes backwards, so that going first or last is no advantage.
    if (at % 2 == 0) {
      random.shuffle(order);
    } else {
      std::ranges::reverse(order);
    }
    turns[at].cells = order;
    turns[at].seed = random.below(SIZE_MAX);
    // A cell's first turn is a one-shot, which leaves it prepared for the turns of later queries.
    const double place =
        at == 0 && turns[at].phase == Phase::first_query ? -1 : static_cast<double>(at);
    timeline.emplace((place + fraction(random)) / static_cast<double>(turns.size()),
                     std::move(turns[at]));
  }
}

}  // namespace

std::vector<std::size_t> draw_sample(std::span<const std::size_t> pool, std::size_t count,
                                     Random& random) {
  std::vector<std::size_t> sample;
  if (count == 0) return sample;
  // One offset serves all the bands, so that a place which two of them share is not drawn twice.
  const std::size_t offset = random.below(pool.size());
  for (std::size_t band = 0; band < count; ++band)
    sample.push_back(pool[((band * pool.size()) + offset) / count]);
  random.shuffle(sample);
  return sample;
}

std::vector<Turn> schedule_round(std::span<OpenCell* const> cells, const Settings& settings,
                                 Random& random) {
  std::multimap<double, Turn> timeline;
  for (std::size_t first = 0, last = 0; first < cells.size(); first = last) {
    const Workload& workload = *cells[first]->workload;
    while (last < cells.size() && cells[last]->workload == &workload) ++last;
    const Split split(workload.for_sampling, random);
    for (const Phase phase : {Phase::first_query, Phase::query, Phase::batch}) {
      std::vector<Share> shares;
      for (std::size_t at = first; at < last; ++at) {
        if (cells[at]->so_far.contains(phase)) shares.push_back({at, cells[at]->so_far[phase]});
      }
      std::ranges::sort(shares, {}, [](const Share& share) { return share.so_far.time(); });
      std::vector<std::span<const Share>> groups;
      group_by_speed(shares, groups);
      const bool is_first = phase == Phase::first_query;
      for (const std::span<const Share> group : groups) {
        spread(
            turns_of(phase, {phase, group, cells}, is_first ? workload.for_sampling : split.timed,
                     is_first ? workload.for_sampling : split.spare, settings, random),
            group, timeline, random);
      }
    }
  }
  std::vector<Turn> turns;
  for (auto& [moment, turn] : timeline) turns.push_back(std::move(turn));
  return turns;
}

}  // namespace ladder
