#include "bench/measure/measurer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/analysis/statistics.hpp"
#include "bench/measure/schedule.hpp"
#include "bench/measure/verify.hpp"
#include "bench/system/pinned.hpp"

namespace ladder {
namespace {

/// One cell's part in a round, as it adds up.
struct Part {
  std::map<Phase, Tally> tallies;
  std::vector<double> prepares;
  std::vector<double> drops;

  [[nodiscard]] Round round(bool one_shot, double calibration_ns) const {
    const double prepare_ns =
        mean(without_stalls(prepares)).value + mean(without_stalls(drops)).value;
    const double first_ns =
        prepare_ns + tallies.at(Phase::first_query).time() - mean(prepares).value;
    Round round{.times = {{measure::one_shot_time.name, first_ns},
                          {measure::prepare_time.name, prepare_ns}},
                .calibration_ns = calibration_ns,
                .prepares = one_shot ? 0 : prepares.size()};
    if (one_shot) round.times[measure::query_time.name] = first_ns;
    Tally all;
    for (const auto& [phase, tally] : tallies) {
      all.add(tally);
      if (phase != Phase::first_query)
        round.times[phase == Phase::query ? measure::query_time.name : measure::batch_time.name] =
            tally.time();
    }
    round.queries = all.count;
    round.lost_share = all.lost_ns / all.cost_ns;
    return round;
  }
};

Step next_step(const OpenCells& cells) {
  Step step{.rounds = SIZE_MAX};
  for (const OpenCell& open : cells) {
    if (!open.cell.ok()) continue;
    if (step.unverified == nullptr && !open.is_verified) step.unverified = &open;
    step.rounds = std::min(step.rounds, open.cell.rounds.size());
  }
  if (step.rounds == SIZE_MAX) step.rounds = 0;
  return step;
}

class Loop {
 public:
  Loop(const MeasurePlan& plan, const Host& host, std::size_t first_round)
      : plan_(plan),
        host_(host),
        patience_(plan.settings.patience()),
        random_(Random::mix(Random::mix(plan.settings.seed) + first_round)) {}

  void verify(OpenCell& open) {
    open.is_verified = true;
    until_undisturbed([&] {
      on_behalf_of(open, [&] {
        const Traits& traits = open.traits = open.solver->build(plan_.settings.conditions());
        open.cell.problem = traits.task.form->name;
        open.cell.type = traits.type;
        open.cell.method = method_of(traits.type);
        require_kind_of_word(open, plan_.settings);
        try_out(open, session_of(open), plan_, host_);
        end_processes();
        if (plan_.takes_counts && open.cell.counts.empty()) take_counts(open, plan_);
      });
    });
  }

  /// Cells that would not fit in half of the memory together are taken in groups.
  void time_round(std::span<OpenCell*> cells, std::size_t number) {
    // A hash seed changes a solver's speed. So all share one in a round, and each round has its
    // own.
    process_seed_ = static_cast<std::uint32_t>(Random::mix(plan_.settings.seed + number));
    while (!cells.empty()) {
      double bytes = 0;
      const auto too_many = std::ranges::find_if(cells, [&](const OpenCell* open) {
        const WorkloadFacts& facts = open->workload->facts;
        bytes += static_cast<double>(facts.words * (64 + (3 * facts.length))) +
                 open->cell.count(measure::peak_memory).value_or(0);
        return open != cells.front() && 2 * bytes > static_cast<double>(host_.memory_bytes);
      });
      // After an interruption the whole group is timed again, so that its times stay paired.
      until_undisturbed([&] { time_together({cells.begin(), too_many}, number); });
      cells = {too_many, cells.end()};
    }
  }

 private:
  struct Started {
    TimedSession session;
    double warmed_ns = 0;
  };

  void end_processes() {
    if (!plan_.keeps_processes) started_.clear();
  }

  TimedSession& session_of(const OpenCell& open) {
    auto found = started_.find(open.solver.get());
    if (found == started_.end()) {
      Conditions conditions = plan_.settings.conditions();
      conditions.seed = process_seed_;
      found = started_.emplace(open.solver.get(), Started{{*open.solver, conditions}}).first;
    }
    return found->second.session;
  }

  void fail(OpenCell& open, Outcome outcome) {
    outcome = open.solver->unless_hindered(outcome);
    // A solution may size its arrays by its task's limit, so failing past that is no fault.
    if (const std::size_t most = open.traits.task.words.most;
        is_fault(outcome.status) && most != 0 && open.workload->facts.words > most) {
      outcome = {Status::skipped,
                 fmt::format("it fails on so many words, and its task has at most {}", most)};
    }
    if (const auto found = started_.find(open.solver.get()); found != started_.end()) {
      if (is_fault(outcome.status)) open.failing = found->second.session.last_cases();
      started_.erase(found);
    }
    open.cell = {.solver = open.cell.solver, .outcome = outcome, .type = open.cell.type};
  }

  /// A failure of its own ends the cell. An interruption is passed on.
  void on_behalf_of(OpenCell& open, auto work) {
    if (!open.cell.ok()) return;
    working_ = &open;
    try {
      work();
    } catch (const SolverFailure& failure) {
      if (failure.outcome.status != Status::unjudged) return fail(open, failure.outcome);
      started_.clear();
      throw;
    }
  }

  void until_undisturbed(auto work) {
    try {
      with_retries(work);
    } catch (const SolverFailure& failure) {
      fail(*working_, failure.outcome);
    }
    end_processes();
  }

  void time_together(std::span<OpenCell* const> cells, std::size_t number) {
    // A JIT goes on compiling while the later solvers start, which favours the first.
    for (std::size_t at = 0; at < cells.size(); ++at) {
      OpenCell& open = *cells[number % 2 == 0 ? at : cells.size() - 1 - at];
      on_behalf_of(open, [&] { warm_up(open); });
    }
    std::vector<Part> parts(cells.size());
    std::vector<double> calibrations;
    constexpr std::size_t turns_a_calibration = 4;
    for (std::size_t done = 0; const Turn& turn : schedule_round(cells, plan_.settings, random_)) {
      if (done++ % turns_a_calibration == 0) calibrations.push_back(host_.calibrate());
      for (const std::size_t at : turn.cells) {
        on_behalf_of(*cells[at], [&] {
          turn.phase == Phase::first_query ? time_first_queries(*cells[at], turn, parts[at])
                                           : time_later_queries(*cells[at], turn, parts[at]);
        });
      }
    }
    for (std::size_t at = 0; at < cells.size(); ++at) {
      on_behalf_of(*cells[at], [&] {
        if (parts[at].drops.empty())
          parts[at].drops.push_back(session_of(*cells[at]).drop(patience_).prepare_ns);
      });
    }
    for (std::size_t at = 0; at < cells.size(); ++at) {
      Cell& cell = cells[at]->cell;
      if (!cell.ok()) continue;
      cell.rounds.resize(number);
      cell.rounds.push_back(parts[at].round(is_one_shot(cell.type), mean(calibrations).value));
      for (const auto& [phase, tally] : parts[at].tallies) cells[at]->so_far[phase].add(tally);
    }
  }

  // A JIT optimises a call only after many runs, so prepare and query are both warmed up. Waiting
  // for a core warms nothing.
  void warm_up(OpenCell& open) {
    TimedSession& session = session_of(open);
    const std::vector<std::size_t>& pool = open.workload->by_difficulty;
    const auto later = open.so_far.find(Phase::query);
    const double cycle_ns = std::max(1e7, open.so_far[Phase::first_query].cost());
    const double count = later == open.so_far.end() ? 1 : 1 + (cycle_ns / later->second.cost());
    for (double& warmed_ns = started_.at(open.solver.get()).warmed_ns;
         warmed_ns < open.traits.warm_up_seconds * 1e9;) {
      const double start = host_.now_ns();
      session.load(*open.workload, random_.below(SIZE_MAX));
      const auto places =
          draw_sample(pool, std::min(pool.size(), static_cast<std::size_t>(count)), random_);
      const double lost_ns = session.ask(places, patience_).lost_ns;
      warmed_ns += host_.now_ns() - start - lost_ns;
    }
  }

  void time_first_queries(OpenCell& open, const Turn& turn, Part& part) {
    TimedSession& session = session_of(open);
    Random lists(turn.seed);
    const double start = host_.now_ns();
    Tally tally{.count = turn.queries.size()};
    for (const auto* places : {&turn.lead_in, &turn.queries}) {
      for (const std::size_t& place : *places) {
        session.load(*open.workload, lists.below(SIZE_MAX));
        const Timing timing = session.ask({&place, 1}, patience_);
        const bool is_kept = &place == &turn.queries.back() && open.so_far.contains(Phase::query);
        if (!is_kept) part.drops.push_back(session.drop(patience_).prepare_ns);
        if (places == &turn.lead_in) continue;
        part.prepares.push_back(timing.prepare_ns);
        tally.add({0, timing.prepare_ns + timing.query_ns, timing.lost_ns});
      }
    }
    tally.cost_ns = host_.now_ns() - start;
    part.tallies[turn.phase].add(tally);
  }

  // No query that is timed has been asked of its list before, so a remembered answer is of no use.
  void time_later_queries(OpenCell& open, const Turn& turn, Part& part) {
    TimedSession& session = session_of(open);
    std::vector<std::size_t> places = turn.queries;
    std::erase_if(places, [&](std::size_t place) {
      return !session.has_list_of(*open.workload) || session.was_asked(place);
    });
    if (2 * places.size() <= turn.queries.size()) {
      session.load(*open.workload, turn.seed);
      session.prepare(patience_);
      session.ask(turn.opener, patience_);
      places = turn.queries;
    }
    const double start = host_.now_ns();
    session.ask(turn.lead_in, patience_, turn.phase == Phase::batch);
    const Timing timing = session.ask(places, patience_, turn.phase == Phase::batch);
    part.tallies[turn.phase].add(
        {places.size(), timing.query_ns, timing.lost_ns, host_.now_ns() - start});
  }

  const MeasurePlan& plan_;
  const Host& host_;
  double patience_;
  Random random_;
  std::uint32_t process_seed_ = 0;
  std::map<const Contestant*, Started> started_;
  OpenCell* working_ = nullptr;
};

}  // namespace

void measure_cells(OpenCells& cells, const MeasurePlan& plan,
                   const std::function<bool(Step)>& go_on, const Host& host) {
  std::optional<Pinned> pinned;
  if (plan.settings.rounds > 0) pinned.emplace(plan.settings.threads);
  Loop loop(plan, host, next_step(cells).rounds);
  while (go_on(next_step(cells))) {
    std::vector<OpenCell*> running;
    for (OpenCell& open : cells) {
      if (open.cell.ok()) running.push_back(&open);
    }
    if (running.empty()) return;
    const auto unverified = std::ranges::find(running, false, &OpenCell::is_verified);
    if (unverified != running.end()) {
      loop.verify(**unverified);
    } else {
      loop.time_round(running, next_step(cells).rounds);
    }
  }
}

}  // namespace ladder
