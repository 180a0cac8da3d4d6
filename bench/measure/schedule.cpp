#include "bench/measure/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace ladder {
namespace {

/// Cells are of like speed if the slowest takes at most so many times as long as the quickest.
constexpr double like_speed = 2.5;

/// A turn opens with calls that are not timed, to bring the solver back into the caches. That takes
/// longer the more it holds, up to about what the last level of cache holds.
constexpr double shortest_lead_in_ns = 5e6;
constexpr double longest_lead_in_ns = 20e6;
constexpr double lead_in_ns_a_byte = 10;

/// A turn is short against a machine's drift, and long against its lead-in.
constexpr double shortest_turn_ns = 16e6;

/// One query in so many is kept back for the calls that are not timed.
constexpr std::size_t queries_to_a_spare = 16;

/// One phase of one cell.
struct Share {
  std::size_t cell = 0;
  Tally so_far;
};

/// Cuts shares that are in order of time at their widest gaps, until each group is of like speed.
/// Two copies of one solver are therefore never parted.
void group_by_speed(std::span<const Share> shares, std::vector<std::span<const Share>>& groups) {
  if (shares.empty()) return;
  if (shares.back().so_far.time() <= like_speed * shares.front().so_far.time()) {
    groups.push_back(shares);
    return;
  }
  const auto gap = [&](std::size_t at) {
    return shares[at].so_far.time() / shares[at - 1].so_far.time();
  };
  std::size_t cut = 1;
  for (std::size_t at = 2; at < shares.size(); ++at) {
    if (gap(at) > gap(cut)) cut = at;
  }
  group_by_speed(shares.first(cut), groups);
  group_by_speed(shares.subspan(cut), groups);
}

std::size_t rounded_to_one_or_more(double count) {
  return static_cast<std::size_t>(std::max(1.0, std::round(count)));
}

/// The queries that a phase draws on.
struct Pool {
  std::vector<std::size_t> timed;
  std::vector<std::size_t> spare;  ///< For the calls that are not timed.
};

/// A later query that was asked off the clock could be remembered, so the two must differ.
Pool split(const std::vector<std::size_t>& places, Random& random) {
  if (places.size() == 1) return {.timed = places};
  const std::size_t every = std::min(places.size(), queries_to_a_spare);
  const std::size_t first_spare = random.below(every);
  Pool pool;
  for (std::size_t at = 0; at < places.size(); ++at)
    (at % every == first_spare ? pool.spare : pool.timed).push_back(places[at]);
  return pool;
}

/// What the cells of a group are like in one phase. They all get the same turns.
struct Pacing {
  // These two are means, for one call.
  double time_ns = 0;
  double cost_ns = 0;
  // The rest are the most of any cell.
  double new_list_ns = 0;  ///< The cost of a list with its first query, if that is not the phase.
  double query_share = 0;  ///< The share of a call's time that depends on the query.
  double lead_in_ns = shortest_lead_in_ns;
  double effort = 0;

  /// Handing lists over may cost far more than the calls, and must not stretch a turn too far.
  [[nodiscard]] std::size_t calls_a_turn() const {
    constexpr double most_stretch = 3;
    const double turn_ns = std::max(shortest_turn_ns, 2 * lead_in_ns);
    return rounded_to_one_or_more(std::min(turn_ns / time_ns, most_stretch * turn_ns / cost_ns));
  }
};

Pacing pacing_of(Phase phase, std::span<const Share> group, std::span<OpenCell* const> cells) {
  Pacing pacing;
  for (const Share& share : group) {
    const OpenCell& open = *cells[share.cell];
    pacing.time_ns += share.so_far.time() / static_cast<double>(group.size());
    pacing.cost_ns += share.so_far.cost() / static_cast<double>(group.size());
    double query_share = 1;
    if (phase != Phase::first_query) {
      pacing.new_list_ns = std::max(pacing.new_list_ns, open.so_far.at(Phase::first_query).cost());
    } else if (open.so_far.contains(Phase::query)) {
      query_share = std::min(1.0, open.so_far.at(Phase::query).time() / share.so_far.time());
    }
    pacing.query_share = std::max(pacing.query_share, query_share);
    const double refill_ns = lead_in_ns_a_byte * open.cell.count(measure::peak_memory).value_or(0);
    pacing.lead_in_ns = std::clamp(refill_ns, pacing.lead_in_ns, longest_lead_in_ns);
    pacing.effort =
        std::max(pacing.effort, open.effort.contains(phase) ? open.effort.at(phase) : 1);
  }
  return pacing;
}

/// The turns of a group in one phase, with no cells yet. They make one or more passes through the
/// pool, each over a sample that fits the budget.
std::vector<Turn> turns_of(Phase phase, const Pacing& pacing, const Pool& pool, RoundSize size,
                           Random& random) {
  double budget_ns = pacing.effort * phase_share * size.nanoseconds;
  if (phase == Phase::batch) budget_ns /= 2;  // No verdict rests on it.

  // No later query is asked twice of one list, so each further pass needs a new list.
  const double pass_ns = pacing.cost_ns * static_cast<double>(pool.timed.size());
  const std::size_t passes =
      rounded_to_one_or_more((budget_ns + pacing.new_list_ns) / (pass_ns + pacing.new_list_ns));
  // A call that is nearly all prepare gains little from a second query.
  const double fewest = pacing.query_share * static_cast<double>(size.fewest_queries);
  const std::size_t queries_a_pass = std::min(
      pool.timed.size(), rounded_to_one_or_more(std::max(fewest, budget_ns / pacing.cost_ns)));
  const std::size_t calls_a_turn = pacing.calls_a_turn();
  const std::size_t turns_a_pass = (queries_a_pass + calls_a_turn - 1) / calls_a_turn;

  std::vector<Turn> turns;
  for (std::size_t pass = 0; pass < passes; ++pass) {
    // Each first query has a list of its own, so short passes of them may share a turn.
    const bool joins_the_last = phase == Phase::first_query && !turns.empty() &&
                                turns.back().queries.size() + queries_a_pass <= calls_a_turn;
    if (!joins_the_last) turns.resize(turns.size() + turns_a_pass, {.phase = phase});
    const std::span<Turn> own = std::span(turns).last(turns_a_pass);
    const std::vector<std::size_t> sample = draw_sample(pool.timed, queries_a_pass, random);
    for (std::size_t at = 0; at < sample.size(); ++at)
      own[at * own.size() / sample.size()].queries.push_back(sample[at]);
  }

  const auto calls_to_refill =
      static_cast<std::size_t>(std::round(pacing.lead_in_ns / pacing.time_ns));
  // One new list with its query touches all that the next will.
  const std::size_t most_lead_in = phase == Phase::first_query ? 1 : pool.spare.size();
  const std::size_t lead_in =
      std::min({calls_to_refill, most_lead_in, queries_a_pass, calls_a_turn});
  for (Turn& turn : turns) {
    turn.lead_in = draw_sample(pool.spare, lead_in, random);
    turn.opener = draw_sample(pool.spare, pool.spare.empty() ? 0 : 1, random);
  }
  return turns;
}

/// From 0 up to 1.
double fraction(Random& random) {
  return static_cast<double>(random.below(UINT32_MAX)) / UINT32_MAX;
}

/// Turns by their moment in the round, from 0 to 1.
using Timeline = std::multimap<double, Turn>;

/// Gives the turns to the group's cells, and spreads them evenly over the round.
void spread(std::vector<Turn> turns, std::span<const Share> group, Timeline& timeline,
            Random& random) {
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
    const bool opens_the_round = at == 0 && turns[at].phase == Phase::first_query;
    const double slot = opens_the_round ? -1 : static_cast<double>(at);
    timeline.emplace((slot + fraction(random)) / static_cast<double>(turns.size()),
                     std::move(turns[at]));
  }
}

/// The cells of this workload that have this phase, quickest first.
std::vector<Share> shares_of(Phase phase, const Workload& workload,
                             std::span<OpenCell* const> cells) {
  std::vector<Share> shares;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at]->workload == &workload && cells[at]->so_far.contains(phase))
      shares.push_back({at, cells[at]->so_far.at(phase)});
  }
  std::ranges::sort(shares, {}, [](const Share& share) { return share.so_far.time(); });
  return shares;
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

std::vector<std::size_t> from_each_band(const Workload& workload, std::size_t bands, double share) {
  const std::vector<std::size_t>& pool = workload.by_difficulty;
  std::vector<std::size_t> places(std::min(bands, pool.size()));
  const double width = static_cast<double>(pool.size()) / static_cast<double>(places.size());
  for (std::size_t band = 0; band < places.size(); ++band)
    places[band] = pool[static_cast<std::size_t>((static_cast<double>(band) + share) * width)];
  return places;
}

std::vector<std::size_t> hard_queries(const Workload& workload, const Settings& settings) {
  return from_each_band(workload, fewest_queries(settings), 1 - 1e-9);
}

std::vector<Turn> schedule_round(std::span<OpenCell* const> cells, RoundSize size, Random& random) {
  std::vector<const Workload*> workloads;
  for (const OpenCell* open : cells) {
    if (std::ranges::count(workloads, open->workload) == 0) workloads.push_back(open->workload);
  }
  Timeline timeline;
  for (const Workload* workload : workloads) {
    const Pool for_new_lists{workload->for_sampling, workload->for_sampling};
    const Pool for_later = split(workload->for_sampling, random);
    for (const Phase phase : {Phase::first_query, Phase::query, Phase::batch}) {
      const Pool& pool = phase == Phase::first_query ? for_new_lists : for_later;
      const std::vector<Share> shares = shares_of(phase, *workload, cells);
      std::vector<std::span<const Share>> groups;
      group_by_speed(shares, groups);
      for (const std::span<const Share> group : groups)
        spread(turns_of(phase, pacing_of(phase, group, cells), pool, size, random), group, timeline,
               random);
    }
  }
  std::vector<Turn> turns;
  turns.reserve(timeline.size());
  for (auto& [moment, turn] : timeline) turns.push_back(std::move(turn));
  return turns;
}

}  // namespace ladder
