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
};

/// The interval is from order statistics, so it assumes no distribution. It takes six samples.
Estimate median(std::vector<double> samples);

/// The median of top[i] / bottom[i], for samples taken side by side.
Estimate paired_ratio(std::span<const double> top, std::span<const double> bottom);

/// The median ratio of any top to any bottom (Hodges and Lehmann), for samples taken at different
/// times. The interval is Mann and Whitney's, and takes four samples a side.
Estimate unpaired_ratio(std::span<const double> top, std::span<const double> bottom);

}  // namespace ladder
