#include "bench/growth/space.hpp"

#include "bench/measure/timed_session.hpp"

namespace ladder {
namespace {

/// Memory is metered at three sizes, each so many times the last.
constexpr double step = 4;

/// How far two peaks may differ by chance. A collector's figures vary from one process to the next.
constexpr double exact_noise_bytes = 64;
constexpr double rough_noise_bytes = 16'384;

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
  constexpr double hardly_more = 1.1;      // Over a sixteenfold rise in size.
  constexpr double error_of_a_rise = 1.4;  // A hash table's size jumps when it grows.
  const Sample low = peaks[0];
  const Sample middle = peaks[1];
  const Sample high = peaks[2];
  const std::array<Sample, 2> rises{{{middle.x, middle.y - low.y}, {high.x, high.y - middle.y}}};
  const bool is_flat = high.y + noise < hardly_more * low.y;
  if (!is_flat && std::min(rises[0].y, rises[1].y) <= noise) return std::nullopt;
  Fit fit = is_flat ? fit_samples(peaks, hardly_more) : fit_samples(rises, error_of_a_rise);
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
    const auto fit = fit_peaks(std::span(curve.samples).first<3>(),
                               is_rough ? rough_noise_bytes : exact_noise_bytes);
    curve.fit = fit.value_or(Fit{});
    if (!fit)
      curve.why_untimed = "it rises too little, or too unevenly, at the sizes that it reached";
  } catch (const SolverFailure&) {
    curve.why_untimed = "it did not finish under the meter";
  }
  return curve;
}

}  // namespace ladder
