#include "bench/measure/own_counters.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/measure/schedule.hpp"
#include "bench/measure/timed_session.hpp"

namespace ladder {
namespace {

/// Each gets columns in the tables, and its own fits.
constexpr std::size_t most_counters = 16;

[[noreturn]] void refuse(const std::string& why) { throw SolverFailure({Status::skipped, why}); }

/// Adds what each total has gained, under the name of its measure.
void add_gains(Counts& gains, const std::string& stage, Counts before, const Counts& after) {
  if (after.size() > most_counters)
    refuse(fmt::format("counters() has {} names, and at most {} are taken", after.size(),
                       most_counters));
  for (const auto& [counter, total] : after) {
    const std::string shown = printable(counter, 40);
    if (total < before[counter])
      refuse(
          fmt::format(R"("{}" fell, and counters() must give totals that are never reset)", shown));
    const std::string name = fmt::format("{}_{}", stage, shown);
    if (measure_named(name).value_or(Measure{}).unit != Unit::steps)
      refuse(fmt::format(R"(Ladder has a measure of its own called "{}"; choose another name)",
                         shown));
    gains[name] += total - before[counter];
  }
}

/// As many as ours get, unless those would take longer than a few times the limit for one.
std::vector<std::size_t> affordable_queries(const OpenCell& open, const Settings& settings) {
  const Phase phase = open.so_far.contains(Phase::query) ? Phase::query : Phase::first_query;
  const double affordable = 1 + (settings.patience() * 1e9 / open.so_far.at(phase).cost());
  const double count = std::min(affordable, static_cast<double>(settings.counted_queries));
  return from_each_band(*open.workload, static_cast<std::size_t>(count), 0.5);
}

}  // namespace

void count_own_work(OpenCell& open, const Settings& settings) {
  const Workload& workload = *open.workload;
  const bool is_prepared = !is_one_shot(open.cell.type);
  const std::vector<std::size_t> sample = affordable_queries(open, settings);
  TimedSession session(*open.solver, settings.conditions(Purpose::check));
  Counts gains;
  if (is_prepared) {
    session.load(workload, 0);
    session.prepare(settings.patience());
    add_gains(gains, "prepare", {}, session.counters());
  }
  for (const std::size_t& place : sample) {
    if (!is_prepared) session.load(workload, 1 + place);
    const Counts before = session.counters();
    session.ask({&place, 1}, settings.patience());
    add_gains(gains, "query", before, session.counters());
  }
  if (gains.empty()) refuse("counters() gave no names with whole numbers");
  open.cell.counts.merge(gains);
  open.cell.counted_queries = sample.size();
}

}  // namespace ladder
