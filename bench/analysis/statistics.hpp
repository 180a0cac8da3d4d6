#pragma once

#include <optional>
#include <span>
#include <vector>

namespace ladder {

struct Interval {
  double low = 0;
  double high = 0;
};

/// A value, with a 95% interval where there are enough samples for one.
struct Estimate {
  double value = 0;
  std::optional<Interval> interval;

  [[nodiscard]] bool surely_above(double limit) const { return interval && interval->low > limit; }
  [[nodiscard]] bool surely_below(double limit) const { return interval && interval->high < limit; }
  [[nodiscard]] bool surely_not(double other) const {
    return surely_below(other) || surely_above(other);
  }

  /// Whether its interval ends no further above it than this share of it.
  [[nodiscard]] bool is_within(double share) const { return surely_below(value * (1 + share)); }

  /// Another value, with an interval that is as wide in proportion.
  [[nodiscard]] Estimate moved_to(double other) const;
};

/// The interval is from order statistics, so it assumes no distribution. It takes six samples.
Estimate median(std::vector<double> samples);

/// Below this, the spread of rounds says too little for an interval.
inline constexpr std::size_t fewest_rounds = 4;

/// How often an interval misses the truth.
inline constexpr double usual_risk = 0.05;

/// The one rule for outliers: of repeats of the same work, one that took over three times their
/// median was held up.
std::vector<double> without_stalls(std::vector<double> times);

/// The samples must be positive, and in the order that they were taken, since neighbours are alike.
/// Intervals here are on a log scale, so they are positive too.
Estimate mean(std::span<const double> samples);

/// Of two samples or more.
double standard_deviation(const std::vector<double>& samples);

/// The ratio of the means, for samples taken side by side: what slows both at once cancels.
Estimate paired_ratio(std::span<const double> top, std::span<const double> bottom,
                      double risk = usual_risk);

/// The mean of `one` less `other`, for samples taken side by side. Its interval is not on a log
/// scale.
Estimate paired_difference(std::span<const double> one, std::span<const double> other);

/// The ratio of the means, for samples taken at different times. Its interval joins those of `mean`
/// by Welch's rule.
Estimate unpaired_ratio(std::span<const double> top, std::span<const double> bottom,
                        double risk = usual_risk);

struct Line {
  double intercept = 0;
  Estimate slope;

  [[nodiscard]] double at(double x) const { return intercept + (slope.value * x); }
};

/// By least squares. The xs must not all be equal, and an interval takes three points.
Line fit_line(const std::vector<double>& xs, const std::vector<double>& ys);

}  // namespace ladder
