#pragma once

#include "bench/sessions/contestant.hpp"
#include "bench/submissions/submission.hpp"

namespace ladder {

/// A source file, which gets its language's adapter, or an executable.
std::shared_ptr<Contestant> user_contestant(Submission submission);

/// One for each solution that its file has. The first is the one above.
Contestants user_contestants(const Submission& submission);

}  // namespace ladder
