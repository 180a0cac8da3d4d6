#include "bench/measure/forecast.hpp"

#include <algorithm>
#include <cmath>

#include "bench/measure/schedule.hpp"

namespace ladder {
namespace {

double words_of(const Point& point) { return static_cast<double>(point.recipe.count); }
double letters_of(const Point& point) { return static_cast<double>(point.recipe.length); }

}  // namespace

void Forecast::learn(const Series& series, const Point& point, const OpenCell& open) {
  std::map<Phase, Tally> so_far = open.so_far;
  const double first = so_far[Phase::first_query].cost() / 1e9;
  const double query =
      so_far.contains(Phase::query) ? std::min(first, so_far[Phase::query].cost() / 1e9) : first;
  last_seen_[open.cell.solver] = {&series,       &point, open.cell.outcome.status,
                                  first - query, query,  open.traits.warm_up_seconds};
}

void Forecast::learn_round(const Series& series, const Point& point, double seconds) {
  modelled_seconds_ += round_seconds(series, point) / correction();
  real_seconds_ += seconds;
}

bool Forecast::knows(const Series& series) const {
  return std::ranges::all_of(series.solvers, [&](const auto& solver) {
    return solver->info.bounds || last_seen_.contains(solver->info.name);
  });
}

Forecast::Cost Forecast::cost_of(const SolverInfo& solver, const Series& series,
                                 const Point& point) const {
  // Until a solver has been seen, it is taken for a plain search: a millisecond on a thousand
  // words.
  static const Point typical{.recipe = {.count = 1000, .length = 5}};
  Cost cost{.point = &typical, .prepare = 0.001, .query = 0.001};
  if (const auto seen = last_seen_.find(solver.name); seen != last_seen_.end()) {
    if (seen->second.status == Status::ok) cost = seen->second;
    if (seen->second.status != Status::ok && seen->second.series == &series)
      return {.status = Status::skipped};
  }
  const Bounds bounds = solver.bounds.value_or(Bounds{.prepare = {.n = 1}, .query = {.n = 1}});
  const double more_words = words_of(point) / words_of(*cost.point);
  const double more_letters = letters_of(point) / letters_of(*cost.point);
  cost.prepare *= std::pow(more_words, bounds.prepare.n) * more_letters;
  cost.query *= std::pow(more_words, bounds.query.n) * more_letters;
  return std::max(cost.prepare, cost.query) > settings_.time_limit ? Cost{.status = Status::timeout}
                                                                   : cost;
}

double Forecast::round_seconds(const Series& series, const Point& point) const {
  const Settings settings = series.within(settings_);
  const double phase_seconds = phase_share * settings.seconds;
  double seconds = 0;
  for (const auto& solver : series.solvers) {
    const Cost cost = cost_of(solver->info, series, point);
    if (cost.status != Status::ok) continue;
    const double queries = static_cast<double>(fewest_queries(settings)) * cost.query;
    seconds += cost.warm_up + std::max(cost.prepare + queries, phase_seconds) +
               std::max(queries, phase_seconds);
  }
  return seconds * correction();
}

double Forecast::seconds(const Series& series, const Point& point) const {
  const Settings settings = series.within(settings_);
  constexpr double verifying = 2;  // It costs about as much as so many rounds.
  constexpr double making_seconds_a_letter = 1e-6;
  double seconds = (making_seconds_a_letter * words_of(point) * letters_of(point)) +
                   ((settings.rounds + verifying) * round_seconds(series, point));
  for (const auto& solver : series.solvers) {
    if (cost_of(solver->info, series, point).status == Status::timeout)
      seconds += settings.time_limit;
  }
  return seconds;
}

}  // namespace ladder
