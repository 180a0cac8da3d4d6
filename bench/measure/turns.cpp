#include "bench/measure/turns.hpp"

#include "bench/analysis/statistics.hpp"

namespace ladder {

// A JIT optimises a call only after many runs, so prepare and query are both warmed up.
double TurnTaker::warm_up(TimedSession& session, double nanoseconds, Random& random) const {
  constexpr double least_ns_a_list = 1e7;  // Or a quick prepare would leave no time for queries.
  const std::vector<std::size_t>& pool = open_.workload->by_difficulty;
  std::size_t queries_a_list = 1;
  if (open_.so_far.contains(Phase::query)) {
    const double list_ns = std::max(least_ns_a_list, open_.so_far.at(Phase::first_query).cost());
    queries_a_list += static_cast<std::size_t>(list_ns / open_.so_far.at(Phase::query).cost());
  }
  double warmed_ns = 0;
  while (warmed_ns < nanoseconds) {
    const double start = host_.now_ns();
    session.load(*open_.workload, random.below(SIZE_MAX));
    const auto places = draw_sample(pool, std::min(pool.size(), queries_a_list), random);
    const Timing timing = session.ask(places, patience_);
    // Waiting for a core warms nothing.
    warmed_ns += host_.now_ns() - start - timing.lost_ns;
  }
  return warmed_ns;
}

void TurnTaker::take(TimedSession& session, const Turn& turn) {
  if (turn.phase == Phase::first_query) {
    time_first_queries(session, turn);
  } else {
    time_later_queries(session, turn);
  }
}

void TurnTaker::time_first_queries(TimedSession& session, const Turn& turn) {
  Random lists(turn.seed);
  const auto ask_of_a_new_list = [&](std::size_t place) {
    session.load(*open_.workload, lists.below(SIZE_MAX));
    return session.ask({&place, 1}, patience_);
  };
  const auto drop = [&] { drops_ns_.push_back(session.drop(patience_).prepare_ns); };

  const double start = host_.now_ns();
  for (const std::size_t place : turn.lead_in) {
    ask_of_a_new_list(place);
    drop();
  }
  Tally tally;
  for (const std::size_t place : turn.queries) {
    const Timing timing = ask_of_a_new_list(place);
    prepares_ns_.push_back(timing.prepare_ns);
    tally.add({1, timing.prepare_ns + timing.query_ns, timing.lost_ns});
    // The last one stays prepared for the turns of later queries.
    if (tally.count < turn.queries.size() || !open_.so_far.contains(Phase::query)) drop();
  }
  tally.cost_ns = host_.now_ns() - start;
  tallies_[turn.phase].add(tally);
}

// No query that is timed has been asked of its list before, so a remembered answer is of no use.
void TurnTaker::time_later_queries(TimedSession& session, const Turn& turn) {
  std::vector<std::size_t> places;
  if (session.has_list_of(*open_.workload)) {
    places = turn.queries;
    std::erase_if(places, [&](std::size_t place) { return session.was_asked(place); });
  }
  const bool needs_a_new_list = 2 * places.size() <= turn.queries.size();
  if (needs_a_new_list) {
    session.load(*open_.workload, turn.seed);
    session.prepare(patience_);
    session.ask(turn.opener, patience_);
    places = turn.queries;
  }
  const bool at_once = turn.phase == Phase::batch;
  const double start = host_.now_ns();
  session.ask(turn.lead_in, patience_, at_once);
  const Timing timing = session.ask(places, patience_, at_once);
  tallies_[turn.phase].add(
      {places.size(), timing.query_ns, timing.lost_ns, host_.now_ns() - start});
}

void TurnTaker::finish(TimedSession& session) {
  if (drops_ns_.empty()) drops_ns_.push_back(session.drop(patience_).prepare_ns);
}

void TurnTaker::record(std::size_t number, double calibration_ns) const {
  const double prepare_ns =
      mean(without_stalls(prepares_ns_)).value + mean(without_stalls(drops_ns_)).value;
  const double first_query_ns = tallies_.at(Phase::first_query).time() - mean(prepares_ns_).value;
  Round round{.times = {{measure::one_shot_time.name, prepare_ns + first_query_ns},
                        {measure::prepare_time.name, prepare_ns}},
              .calibration_ns = calibration_ns};
  if (is_one_shot(open_.cell.type)) {
    round.times[measure::query_time.name] = first_query_ns;
  } else {
    round.prepares = prepares_ns_.size();
  }
  Tally all;
  for (const auto& [phase, tally] : tallies_) {
    if (phase == Phase::query) round.times[measure::query_time.name] = tally.time();
    if (phase == Phase::batch) round.times[measure::batch_time.name] = tally.time();
    all.add(tally);
    open_.so_far[phase].add(tally);
  }
  round.queries = all.count;
  round.lost_share = all.lost_ns / all.cost_ns;
  open_.cell.rounds.resize(number);
  open_.cell.rounds.push_back(std::move(round));
}

}  // namespace ladder
