#include "bench/measure/measurer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/analysis/statistics.hpp"
#include "bench/measure/turns.hpp"

namespace ladder {
namespace {

/// About what its process holds: its list, as it came and as strings, and what it makes of that.
double resident_bytes_of(const OpenCell& open) {
  constexpr std::size_t bytes_a_string = 64;  // A Python string is the largest.
  // The request, its fields, and the call's own list.
  constexpr std::size_t copies_of_a_letter = 3;
  const WorkloadFacts& facts = open.workload->facts;
  const std::size_t list = facts.words * (bytes_a_string + (copies_of_a_letter * facts.length));
  return static_cast<double>(list) + open.cell.count(measure::peak_memory).value_or(0);
}

}  // namespace

void Measurer::verify(OpenCell& open) {
  until_undisturbed([&] {
    on_behalf_of(open, [&] {
      open.traits = open.solver->build(plan_.settings.conditions());
      open.cell.problem = open.traits.task.form->name;
      open.cell.type = open.traits.type;
      open.cell.method.ways = ways_of(open.traits.type);
      require_kind_of_word(open, plan_.settings);
      TimedSession& session = started(open).session;
      const Tally first = try_first_queries(open, session, plan_.settings, host_);
      if (plan_.times_later_queries && !is_one_shot(open.traits.type))
        try_later_queries(open, session, first, plan_.settings, host_);
    });
  });
}

void Measurer::count(OpenCell& open, Counting counting) {
  until_undisturbed(
      [&] { on_behalf_of(open, [&] { take_counts(open, plan_.settings, counting); }); });
}

void Measurer::time_round(OpenCells& cells, double seconds) {
  const std::size_t number = rounds_of(cells);
  if (!random_) random_.emplace(Random::mix(Random::mix(plan_.settings.seed) + number));
  Random& random = *random_;
  // A hash seed changes a solver's speed. So all share one in a round, and each round has its own.
  process_seed_ = static_cast<std::uint32_t>(Random::mix(plan_.settings.seed + number));
  // After an interruption the whole group is timed again, so that its times stay paired.
  for (const std::vector<OpenCell*>& group : groups_that_fit(cells))
    until_undisturbed([&] { time_together(group, number, seconds, random); });
}

/// The processes of a group are all alive together, and may take half of the memory.
std::vector<std::vector<OpenCell*>> Measurer::groups_that_fit(OpenCells& cells) const {
  const double room = static_cast<double>(host_.memory_bytes) / 2;
  std::vector<std::vector<OpenCell*>> groups;
  double taken = 0;
  for (OpenCell& open : cells) {
    if (!open.cell.ok()) continue;
    if (groups.empty() || taken + resident_bytes_of(open) > room) {
      groups.emplace_back();
      taken = 0;
    }
    groups.back().push_back(&open);
    taken += resident_bytes_of(open);
  }
  return groups;
}

void Measurer::time_together(std::span<OpenCell* const> cells, std::size_t number, double seconds,
                             Random& random) {
  std::vector<TurnTaker> takers;
  takers.reserve(cells.size());
  for (OpenCell* open : cells) takers.emplace_back(*open, host_, plan_.settings.patience());

  // A JIT goes on compiling while the later solvers start, so the order of starting alternates.
  for (std::size_t step = 0; step < cells.size(); ++step) {
    const std::size_t at = number % 2 == 0 ? step : cells.size() - 1 - step;
    on_behalf_of(*cells[at], [&] {
      Started& process = started(*cells[at]);
      const double left_ns = (cells[at]->traits.warm_up_seconds * 1e9) - process.warmed_ns;
      process.warmed_ns += takers[at].warm_up(process.session, left_ns, random);
    });
  }

  // Often enough to follow the machine's drift, and seldom enough to cost little.
  constexpr std::size_t turns_a_calibration = 4;
  const RoundSize size{seconds * 1e9, fewest_queries(plan_.settings)};
  const std::vector<Turn> turns = schedule_round(cells, size, random);
  std::vector<double> calibrations;
  for (std::size_t done = 0; done < turns.size(); ++done) {
    if (done % turns_a_calibration == 0) calibrations.push_back(host_.calibrate());
    for (const std::size_t at : turns[done].cells)
      on_behalf_of(*cells[at], [&] { takers[at].take(started(*cells[at]).session, turns[done]); });
  }

  for (std::size_t at = 0; at < cells.size(); ++at)
    on_behalf_of(*cells[at], [&] { takers[at].finish(started(*cells[at]).session); });
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at]->cell.ok()) takers[at].record(number, mean(calibrations).value);
  }
}

Measurer::Started& Measurer::started(const OpenCell& open) {
  auto found = started_.find(open.solver.get());
  if (found == started_.end()) {
    Conditions conditions = plan_.settings.conditions();
    conditions.seed = process_seed_;
    found = started_.emplace(open.solver.get(), Started{{*open.solver, conditions}}).first;
  }
  return found->second;
}

void Measurer::on_behalf_of(OpenCell& open, const std::function<void()>& work) {
  if (!open.cell.ok()) return;
  working_ = &open;
  try {
    work();
  } catch (const SolverFailure& failure) {
    if (failure.outcome.status == Status::unjudged) {
      started_.clear();
      throw;
    }
    fail(open, failure.outcome);
  }
}

void Measurer::until_undisturbed(const std::function<void()>& work) {
  try {
    with_retries(work);
  } catch (const SolverFailure& failure) {
    fail(*working_, failure.outcome);
  }
  if (!plan_.keeps_processes) started_.clear();
}

void Measurer::fail(OpenCell& open, Outcome outcome) {
  outcome = open.solver->unless_hindered(outcome);
  // A solution may size its arrays by its task's limit, so failing past that is no fault.
  const std::size_t most_words = open.traits.task.words.most;
  if (is_fault(outcome.status) && most_words != 0 && open.workload->facts.words > most_words) {
    outcome = {Status::skipped,
               fmt::format("it fails on so many words, and its task has at most {}", most_words)};
  }
  if (const auto found = started_.find(open.solver.get()); found != started_.end()) {
    if (is_fault(outcome.status)) open.failing = found->second.session.last_cases();
    started_.erase(found);
  }
  open.cell = {.solver = open.cell.solver, .outcome = outcome, .type = open.cell.type};
}

}  // namespace ladder
