#include "bench/growth/curve.hpp"

#include <algorithm>

#include "bench/analysis/times.hpp"
#include "bench/measure/schedule.hpp"

namespace ladder {
namespace {

constexpr std::size_t fewest_curve_rounds = 3;
constexpr std::size_t most_curve_rounds = 8;
constexpr double turn_ns = 1e7;

/// The smallest size stands for what a process takes to start. That is taken off the others, and
/// those that it still outweighs say nothing. Returns whether there were any of those.
bool leave_out_the_start(std::vector<Sample>& samples) {
  const std::vector<Sample> sizes = medians_by_size(samples);
  double last_hidden = 0;
  for (const Sample size : sizes) {
    if (size.y < 2 * sizes.front().y) last_hidden = size.x;
  }
  std::erase_if(samples,
                [&](Sample one) { return one.x <= last_hidden || one.y <= sizes.front().y; });
  for (Sample& sample : samples) sample.y -= sizes.front().y;
  return last_hidden > sizes.front().x;
}

bool is_narrow(const std::optional<Estimate>& exponent) {
  constexpr double narrow = 0.2;
  return exponent && exponent->interval &&
         exponent->interval->high - exponent->interval->low < narrow;
}

/// Says when to add a size, when to time another round, and when to stop.
class Climb {
 public:
  Climb(std::shared_ptr<Contestant> solver, const Ramp& ramp, double budget_seconds,
        const Host& host)
      : curve{.variable = ramp.variable, .shape = ramp.shape, .workload = ramp.workload},
        solver_(std::move(solver)),
        ramp_(ramp),
        host_(host),
        deadline_ns_(host.now_ns() + (budget_seconds * 1e9)),
        most_sizes_(ramp.sizes.size()) {}

  Curve curve;
  OpenCells cells;

  bool go_on(std::size_t rounds) {
    const bool lost_sizes = give_up_failed_sizes();
    if (rounds == 0 || lost_sizes) return (!looks_settled() && go_higher()) || !cells.empty();
    curve.samples.clear();
    for (std::size_t at = 0; at < cells.size(); ++at) {
      for (const double time : times(cells[at].cell, one_shot))
        curve.samples.push_back({static_cast<double>(ramp_.sizes[at]), time});
    }
    curve.top_size = ramp_.sizes[cells.size() - 1];
    const bool start_hides_sizes =
        cells.front().cell.type == SolverType::program && leave_out_the_start(curve.samples);
    curve.fit = fit_samples(curve.samples);
    curve.why_untimed = start_hides_sizes && curve.fit.doubt == Doubt::too_few_sizes
                            ? "starting it takes most of its time, at nearly all the sizes"
                            : "";
    // Two rounds will do where they already give a class, with a narrow interval.
    if (rounds >= 2 && is_settled() && is_narrow(curve.fit.exponent)) return false;
    if (rounds < fewest_curve_rounds || (rounds < most_curve_rounds && wants_another_round()))
      return true;
    return !is_settled() && go_higher();
  }

 private:
  [[nodiscard]] double left_ns() const { return deadline_ns_ - host_.now_ns(); }
  [[nodiscard]] const Tally& from_top(std::size_t below) const {
    return cells[cells.size() - 1 - below].so_far.at(Phase::first_query);
  }

  [[nodiscard]] double round_cost() const {
    double cost = 0;
    for (std::size_t below = 0; below < cells.size(); ++below)
      cost += std::max(turn_ns, from_top(below).cost());
    return cost;
  }

  bool give_up_failed_sizes() {
    const auto failed =
        std::ranges::find_if(cells, [](const OpenCell& open) { return !open.cell.ok(); });
    if (failed == cells.end()) return false;
    curve.stopped_by = failed->cell.outcome;
    curve.stopped_at = failed->workload->facts;
    curve.failing = failed->failing;
    cells.erase(failed, cells.end());
    most_sizes_ = cells.size();
    return true;
  }

  /// Whether a first call at the next size, and then the fewest rounds, fit in the budget.
  [[nodiscard]] bool can_go_higher() const {
    if (cells.size() >= most_sizes_) return false;
    if (cells.size() < 3) return left_ns() > 0;
    const double next =
        std::clamp(from_top(0).time() / from_top(1).time(), 2.0, 8.0) * from_top(0).cost();
    return next + (fewest_curve_rounds * (round_cost() + next)) <= left_ns();
  }

  /// The rounds then start again, so that all sizes are timed at the same moments.
  bool go_higher() {
    const Workload* workload =
        can_go_higher() ? ramp_.workload(ramp_.sizes[cells.size()]) : nullptr;
    if (workload == nullptr) return false;
    cells.push_back({.solver = solver_,
                     .workload = workload,
                     .time_limit = std::max(1.0, left_ns() / 1e9 / fewest_curve_rounds)});
    return true;
  }

  /// From single calls, so only a reason to look closer.
  [[nodiscard]] bool looks_settled() const {
    if (cells.size() < 5 || ramp_.goes_to_the_top) return false;
    constexpr double nearly_quadratic = 13;  // Over two doublings.
    return ramp_.sizes[cells.size() - 1] >= ramp_.enough ||
           (from_top(0).time() > 5 * turn_ns &&
            from_top(0).time() > nearly_quadratic * from_top(2).time());
  }

  [[nodiscard]] bool is_settled() const {
    const Fit& fit = curve.fit;
    return fit.order != Order::unknown && !ramp_.goes_to_the_top &&
           (fit.order >= Order::quadratic || fit.sizes.high >= static_cast<double>(ramp_.enough));
  }

  /// A costly round is worth its time only as the last means to find a class.
  [[nodiscard]] bool wants_another_round() const {
    constexpr double costly_ns = 5e8;
    const auto& exponent = curve.fit.exponent;
    if (!exponent || is_narrow(exponent) || round_cost() > left_ns()) return false;
    return round_cost() < costly_ns || (curve.fit.order == Order::unknown && !can_go_higher());
  }

  std::shared_ptr<Contestant> solver_;
  const Ramp& ramp_;
  const Host& host_;
  double deadline_ns_;
  std::size_t most_sizes_;
};

}  // namespace

std::optional<Span> wide_span(std::span<const Sample> samples, double ratio) {
  const std::vector<Sample> sizes = medians_by_size(samples);
  if (sizes.empty() || 4 * sizes.front().x > sizes.back().x) return std::nullopt;
  Span span{sizes.front(), sizes.back()};
  for (const Sample size : sizes) {
    if (ratio * size.x <= span.high.x) span.low = size;
  }
  return span;
}

Curve trace_curve(const std::shared_ptr<Contestant>& solver, const Ramp& ramp,
                  const Settings& settings, double budget_seconds, const Host& host) {
  Settings one_query_a_round = settings;
  one_query_a_round.counted_queries = 1;
  const Pinned pinned(settings.threads);
  Measurer measurer({one_query_a_round, /*times_later_queries=*/false, /*keeps_processes=*/true},
                    host);
  Climb climb(solver, ramp, budget_seconds, host);
  climb.curve.fit.doubt = Doubt::too_few_sizes;
  climb.curve.is_of_a_wrong_program = !settings.checks_answers;
  while (climb.go_on(rounds_of(climb.cells)) && any_ok(climb.cells)) {
    if (climb.cells.back().so_far.empty()) {
      measurer.verify(climb.cells.back());
    } else {
      measurer.time_round(climb.cells, turn_ns / 1e9 / phase_share);
    }
  }
  return climb.curve;
}

}  // namespace ladder
