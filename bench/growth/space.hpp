#pragma once

#include "bench/growth/curve.hpp"

namespace ladder {

/// From the peaks at three sizes in one ratio. It compares the two rises, so that a fixed amount
/// cancels. Nothing if one of them may be noise.
std::optional<Fit> fit_peaks(std::span<const Sample, 3> peaks, double noise);

/// How the solver's peak memory grows, on the lists that it was timed on.
Curve trace_space(Contestant& solver, const Curve& in_time, const Settings& settings);

}  // namespace ladder
