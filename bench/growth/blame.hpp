// Which lines of a solver take its time, and how each grows.
#pragma once

#include "bench/growth/curve.hpp"

namespace ladder {

struct LineShare {
  std::string file;
  std::size_t line = 0;
  std::string text;
  std::size_t samples = 0;
  double share = 0;
  Fit growth;  ///< In N. It has no exponent if either size had too few samples of it.
};

struct Blame {
  std::vector<LineShare> lines;  ///< The largest share first. Empty if there were too few samples.
  std::size_t samples = 0;
  double words = 0;  ///< Of the list that the shares are for.
  std::map<std::string, std::string> sources;
  std::string why_not;
};

/// A line's time at a size is its share of the samples there, times the solver's time without a
/// profiler. `times` are those, at the two sizes.
Blame share_out(const LineSamples& high, const LineSamples& low, std::optional<Span> times);

/// Samples the solver for about so long at two of the curve's sizes.
Blame find_blame(Contestant& solver, const Curve& curve, const Settings& settings, double seconds);

}  // namespace ladder
