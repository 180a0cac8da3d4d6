#include "bench/growth/curve.hpp"

#include <algorithm>

#include "bench/analysis/times.hpp"
#include "bench/measure/schedule.hpp"

namespace ladder {
namespace {

/// How long a round times each size, unless one call takes longer.
constexpr double turn_ns = 1e7;

/// One round shows no scatter, and more than eight narrow an interval little.
constexpr double fewest_curve_rounds = 2;
constexpr double most_curve_rounds = 8;

/// While a larger size is within reach, it tells more than further rounds would.
constexpr double rounds_on_the_way_ns = 1e9;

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

MeasurePlan plan_for_curves(Settings settings) {
  settings.counted_queries = 1;  // So that a round may time a size with a single call.
  return {.settings = std::move(settings), .times_later_queries = false, .keeps_processes = true};
}

/// Adds sizes until they are worth fitting, times rounds of them all, and fits. It goes on from
/// there only while the class is unknown and the budget allows.
class Climb {
 public:
  Climb(std::shared_ptr<Contestant> solver, const Ramp& ramp, const Settings& settings,
        double budget_seconds, const Host& host)
      : curve_{.variable = ramp.variable,
               .shape = ramp.shape,
               .workload = ramp.workload,
               .is_of_a_wrong_program = !settings.checks_answers},
        measurer_(plan_for_curves(settings), host),
        solver_(std::move(solver)),
        ramp_(ramp),
        host_(host),
        deadline_ns_(host.now_ns() + (budget_seconds * 1e9)),
        most_sizes_(ramp.sizes.size()) {}

  Curve run() {
    while (can_go_higher()) {
      add_size();
      if (can_go_higher() && !is_worth_fitting()) continue;
      time_rounds();
      fit();
      if (is_settled()) return curve_;
    }
    // The rounds themselves may have used up the room for a larger size. What is left is theirs.
    time_rounds();
    fit();
    return curve_;
  }

 private:
  [[nodiscard]] double left_ns() const { return deadline_ns_ - host_.now_ns(); }

  /// The calls so far at the size that is so many steps below the largest.
  [[nodiscard]] const Tally& from_top(std::size_t steps) const {
    return cells_[cells_.size() - 1 - steps].so_far.at(Phase::first_query);
  }

  [[nodiscard]] double round_ns() const {
    double cost = 0;
    for (std::size_t steps = 0; steps < cells_.size(); ++steps)
      cost += std::max(turn_ns, from_top(steps).cost());
    return cost;
  }

  /// Whether a first call at the next size, and then the fewest rounds, fit in the budget.
  [[nodiscard]] bool can_go_higher() const {
    if (cells_.size() >= most_sizes_) return false;
    if (cells_.size() < 3) return left_ns() > 0;
    // The next step is taken to be like the last, but between linear and cubic.
    const double rise = std::clamp(from_top(0).time() / from_top(1).time(), 2.0, 8.0);
    const double next_ns = rise * from_top(0).cost();
    return next_ns + (fewest_curve_rounds * (round_ns() + next_ns)) <= left_ns();
  }

  void add_size() {
    const Workload* workload = ramp_.workload(ramp_.sizes[cells_.size()]);
    if (workload == nullptr) {
      most_sizes_ = cells_.size();
      return;
    }
    // A call that leaves no time for the rounds is of no use.
    const double time_limit = std::max(1.0, left_ns() / 1e9 / (1 + fewest_curve_rounds));
    cells_.push_back({.solver = solver_, .workload = workload, .time_limit = time_limit});
    measurer_.verify(cells_.back());
    give_up_failed_sizes();
  }

  /// A gentle curve is believed only at a large size, and a steep one as soon as its calls are
  /// long.
  [[nodiscard]] bool is_worth_fitting() const {
    constexpr double nearly_quadratic = 13;  // Over two doublings, which would give 16.
    constexpr double long_call_ns = 5 * turn_ns;
    constexpr std::size_t sizes_to_tell_exponential = 5;  // That takes two slopes of three sizes.
    if (cells_.size() < sizes_to_tell_exponential || ramp_.goes_to_the_top) return false;
    const double top_ns = from_top(0).time();
    return ramp_.sizes[cells_.size() - 1] >= ramp_.enough ||
           (top_ns > long_call_ns && top_ns > nearly_quadratic * from_top(2).time());
  }

  /// Their number is fixed beforehand, by what they cost. A new size has no rounds yet, so all then
  /// start again, and are timed at the same moments.
  void time_rounds() {
    if (cells_.empty()) return;
    const double allowed_ns = can_go_higher() ? rounds_on_the_way_ns : left_ns();
    const double affordable = static_cast<double>(rounds_of(cells_)) + (allowed_ns / round_ns());
    const auto rounds =
        static_cast<std::size_t>(std::clamp(affordable, fewest_curve_rounds, most_curve_rounds));
    while (!cells_.empty() && rounds_of(cells_) < rounds) {
      measurer_.time_round(cells_, turn_ns / 1e9 / phase_share);
      give_up_failed_sizes();
    }
  }

  /// A size that failed rules out all above it.
  void give_up_failed_sizes() {
    const auto failed =
        std::ranges::find_if(cells_, [](const OpenCell& open) { return !open.cell.ok(); });
    if (failed == cells_.end()) return;
    curve_.stopped_by = failed->cell.outcome;
    curve_.stopped_at = failed->workload->facts;
    curve_.failing = failed->failing;
    cells_.erase(failed, cells_.end());
    most_sizes_ = cells_.size();
  }

  void fit() {
    curve_.samples.clear();
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      for (const double time : times(cells_[at].cell, one_shot))
        curve_.samples.push_back({static_cast<double>(ramp_.sizes[at]), time});
    }
    curve_.top_size = cells_.empty() ? 0 : ramp_.sizes[cells_.size() - 1];
    bool start_hides_sizes = false;
    if (!cells_.empty() && cells_.front().cell.type == SolverType::program)
      start_hides_sizes = leave_out_the_start(curve_.samples);
    curve_.fit = fit_samples(curve_.samples);
    curve_.why_untimed = start_hides_sizes && curve_.fit.doubt == Doubt::too_few_sizes
                             ? "starting it takes most of its time, at nearly all the sizes"
                             : "";
  }

  [[nodiscard]] bool is_settled() const {
    const Fit& fit = curve_.fit;
    return fit.order != Order::unknown &&
           (fit.order >= Order::quadratic || curve_.top_size >= ramp_.enough);
  }

  Curve curve_;
  Measurer measurer_;
  OpenCells cells_;  ///< One for each size so far, from the smallest.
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
  const Pinned pinned(settings.threads);
  return Climb(solver, ramp, settings, budget_seconds, host).run();
}

}  // namespace ladder
