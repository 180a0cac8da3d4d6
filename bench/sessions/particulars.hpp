#pragma once

#include "bench/sessions/contestant.hpp"
#include "bench/submissions/submission.hpp"

namespace ladder {

/// The user's files that it was found in.
Paths files_of(const Submission& submission);

/// This builds and runs nothing.
Particulars particulars_of(const Submission& submission);

}  // namespace ladder
