#pragma once

#include <string>

#include "bench/analysis/statistics.hpp"

namespace ladder {

struct Sample {
  double x = 0;
  double y = 0;
};

/// Its slope is an exponent.
Line fit_on_log_axes(std::span<const Sample> samples);

/// y = factor · x^exponent, fitted to all samples but the last, which it is then asked to predict.
struct PowerLaw {
  std::optional<Estimate> exponent;  ///< Nothing if there is no such law; `why_not` says why.
  std::string why_not;
  double factor = 0;
  std::optional<double> worst_error;     ///< Relative, over the samples fitted.
  std::optional<double> held_out_error;  ///< Predicted / measured - 1.
};

/// The samples must be in increasing order of x. The law is rejected if it misses any sample fitted
/// by more than `tolerance`, or the one held out by a factor of two. A significance test would not
/// do: exact counts fail it for the smallest lower-order term.
PowerLaw fit_power_law(std::span<const Sample> samples, double tolerance);

}  // namespace ladder
