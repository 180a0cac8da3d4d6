#pragma once

#include "bench/solvers/submission.hpp"

namespace ladder {

/// A source file, which gets its language's adapter, or a program that speaks the protocol itself.
std::shared_ptr<Contestant> user_contestant(Submission submission);

}  // namespace ladder
