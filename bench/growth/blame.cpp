#include "bench/growth/blame.hpp"

#include <cmath>

#include <fmt/format.h>

#include "bench/measure/timed_session.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

/// With fewer, the largest share could be off by a seventh of the whole.
constexpr std::size_t fewest_samples = 50;
/// With fewer, the error of a count is too far from normal to give an interval.
constexpr std::size_t fewest_samples_of_a_line = 5;
/// The factor by which the ratio of the solver's times at two sizes may be off.
constexpr double error_of_the_times = 1.1;

std::size_t total_of(const LineSamples& samples) {
  std::size_t total = 0;
  for (const auto& [place, count] : samples.counts) total += count;
  return total;
}

LineSamples sampled(Contestant& solver, const Workload& workload, const Settings& settings,
                    double seconds) {
  {
    TimedSession session(solver, settings.conditions(Purpose::sample));
    const Stopwatch stopwatch;
    // Only the solver's own time gives samples, and handing over a list can take longer.
    double own_ns = 0;
    for (std::size_t call = 0; own_ns < seconds * 1e9 && stopwatch.seconds() < 2 * seconds;
         ++call) {
      const std::size_t place = call % workload.queries.size();
      session.load(workload, call);
      const Timing timing = session.ask({&place, 1}, settings.patience());
      own_ns += timing.prepare_ns + timing.query_ns;
    }
  }
  return solver.take_samples();
}

/// A steep curve shows its leading term only over the sizes that were fitted. On a gentle one, a
/// full cache could pass for a higher power there, so the span is as wide as is worth sampling.
std::optional<Span> span_to_sample(const Curve& curve) {
  constexpr double narrowest = 4;
  constexpr double widest = 16;
  const Fit& fit = curve.fit;
  if (fit.order == Order::exponential) return std::nullopt;
  const bool is_steep = fit.exponent && fit.exponent->surely_above(1.5);
  if (!is_steep) return wide_span(curve.samples, widest);
  return wide_span(curve.samples, std::clamp(fit.sizes.high / fit.sizes.low, narrowest, widest));
}

}  // namespace

Blame share_out(const LineSamples& high, const LineSamples& low, std::optional<Span> times) {
  Blame blame{.samples = total_of(high), .sources = high.sources};
  if (blame.samples < fewest_samples) {
    blame.why_not = fmt::format("its own lines were in {}, and it takes {}",
                                show_count(blame.samples, "sample"), fewest_samples);
    return blame;
  }
  for (const auto& [place, count] : high.counts) {
    const auto& [file, number] = place;
    const double share = static_cast<double>(count) / static_cast<double>(blame.samples);
    LineShare& line = blame.lines.emplace_back(
        LineShare{file, number, line_of(high.sources.at(file), number), count, share});
    const auto earlier = low.counts.find(place);
    if (!times || earlier == low.counts.end() ||
        std::min(count, earlier->second) < fewest_samples_of_a_line)
      continue;
    const auto count_before = static_cast<double>(earlier->second);
    const double share_before = count_before / static_cast<double>(total_of(low));
    const std::array<Sample, 2> its_times{
        {{times->low.x, times->low.y * share_before}, {times->high.x, times->high.y * share}}};
    const double standard_error = std::sqrt((1 / count_before) + (1 / static_cast<double>(count)));
    line.growth = fit_samples(its_times, error_of_the_times * std::exp(2 * standard_error));
  }
  std::ranges::stable_sort(blame.lines, std::greater{}, &LineShare::samples);
  return blame;
}

Blame find_blame(Contestant& solver, const Curve& curve, const Settings& settings,
                 double seconds) try {
  if (curve.top_size == 0) return {.why_not = "it finished no list within the time"};
  const auto at_size = [&](double words) {
    return sampled(solver, *curve.workload(static_cast<std::size_t>(words)), settings, seconds);
  };
  const auto words = static_cast<double>(curve.top_size);
  const std::optional<Span> span = span_to_sample(curve);
  const LineSamples high = at_size(words);
  Blame blame = share_out(high, span ? at_size(span->low.x) : LineSamples{}, span);
  blame.words = words;
  return blame;
} catch (const SolverFailure& failure) {
  return {.why_not = fmt::format("it failed under its profiler: {}",
                                 trim(solver.readable(failure.outcome.detail)))};
}

}  // namespace ladder
