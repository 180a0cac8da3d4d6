#include "bench/growth/space.hpp"

#include "bench/measure/timed_session.hpp"

namespace ladder {
namespace {

constexpr double step = 4;

Metered metered(Contestant& solver, const Workload& workload, const Settings& settings) {
  TimedSession session(solver, settings.conditions(Purpose::meter));
  session.load(workload, 0);
  return session.meter({&workload.by_difficulty.back(), 1}, settings.patience());
}

/// A meter makes a slow call much slower, and memory shows its growth long before time does.
std::vector<Sample> worth_metering(std::vector<Sample> times) {
  constexpr double enough_words = 4096;
  constexpr double slow_call_ns = 2e8;
  for (const Sample size : medians_by_size(times)) {
    if (size.x > enough_words && size.y > slow_call_ns)
      std::erase_if(times, [&](Sample one) { return one.x >= size.x; });
  }
  return times;
}

}  // namespace

std::optional<Fit> fit_peaks(std::span<const Sample, 3> peaks, double noise) {
  const auto [low, middle, high] = std::array{peaks[0], peaks[1], peaks[2]};
  Fit fit;
  if (high.y + noise < 1.1 * low.y) {
    fit = fit_span({low, high}, 1.1);
  } else if (std::min(middle.y - low.y, high.y - middle.y) > noise) {
    // The error allows for hash tables, whose size jumps when they grow.
    fit = fit_span({{middle.x, middle.y - low.y}, {high.x, high.y - middle.y}}, 1.4);
  } else {
    return std::nullopt;
  }
  fit.sizes = {low.x, high.x};
  return fit;
}

Curve trace_space(Contestant& solver, const Curve& in_time, const Settings& settings) {
  Curve curve{.variable = in_time.variable,
              .shape = in_time.shape,
              .fit = {.doubt = Doubt::too_few_sizes},
              .why_untimed = in_time.why_untimed,
              .is_of_a_wrong_program = in_time.is_of_a_wrong_program};
  const auto span = wide_span(worth_metering(in_time.samples), step * step);
  if (!span || span->high.x < step * step * span->low.x) return curve;
  try {
    bool is_rough = false;
    for (const double size : {span->low.x, span->high.x / step, span->high.x}) {
      auto [counts, noise_bytes, noise_percent] =
          metered(solver, *in_time.workload(static_cast<std::size_t>(size)), settings);
      if (!counts.contains(measure::peak_memory.name)) {
        curve.why_untimed = "its memory cannot be metered";
        return curve;
      }
      is_rough = noise_percent > 0;
      curve.samples.push_back({size, static_cast<double>(counts[measure::peak_memory.name])});
    }
    // A collector's figures vary by some kilobytes from one process to the next.
    const auto fit = fit_peaks(std::span(curve.samples).first<3>(), is_rough ? 16'384 : 64);
    curve.fit = fit.value_or(Fit{});
    if (!fit)
      curve.why_untimed = "it rises too little, or too unevenly, at the sizes that it reached";
  } catch (const SolverFailure&) {
    curve.why_untimed = "it did not finish under the meter";
  }
  return curve;
}

}  // namespace ladder
