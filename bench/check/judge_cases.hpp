// Which cases a solver's own judge could ask.
#pragma once

#include "bench/check/stream.hpp"
#include "bench/solvers/contestant.hpp"

namespace ladder {

/// The ends differ and are of one length, the words are of the judge's kind, and the answer is of a
/// sane size.
bool judge_could_ask(const Traits& traits, const Case& example);

/// The shape within the judge's limits. A number of words that the user chose stays.
StreamShape judge_shape(const Traits& traits, StreamShape shape);

/// The cases aimed at known kinds of fault, for that judge.
Cases judge_cases(const Traits& traits, const StreamShape& shape, Rules rules);

}  // namespace ladder
