// One solver's time or memory against size, at sizes chosen to suit it.
#pragma once

#include "bench/analysis/fit.hpp"
#include "bench/growth/ramp.hpp"
#include "bench/measure/measurer.hpp"

namespace ladder {

struct Curve {
  std::string_view variable;
  std::string_view shape;
  std::vector<Sample> samples;  ///< The time of a prepare and one query, once for each round.
  /// The largest that it finished, or 0. A whole program's samples may leave it out.
  std::size_t top_size = 0;
  Fit fit;
  std::function<const Workload*(std::size_t size)> workload;  ///< Its ramp's.
  std::string why_untimed;   ///< If it has too few samples for a reason of its own.
  Outcome stopped_by;        ///< The failure that ruled out larger sizes, if there was one.
  WorkloadFacts stopped_at;  ///< Where that was.
  bool is_of_a_wrong_program = false;  ///< So its answers were not checked.
  Cases failing;                       ///< What it had been asked, if that was a fault.
};

/// Two sizes, far enough apart that a cache or a table's doubling moves the slope little.
struct Span {
  Sample low;
  Sample high;
};

/// The largest size, and the one that is `ratio` times smaller, or else the smallest. Nothing if
/// that is over a quarter of it.
std::optional<Span> wide_span(std::span<const Sample> samples, double ratio);

/// Climbs the ramp until the leading term dominates or the budget ends. One process times all the
/// sizes in each round, so that neither a drifting machine nor a warming compiler passes for
/// growth.
Curve trace_curve(const std::shared_ptr<Contestant>& solver, const Ramp& ramp,
                  const Settings& settings, double budget_seconds, const Host& host = {});

}  // namespace ladder
