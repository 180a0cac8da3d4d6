#pragma once

#include "bench/sessions/contestant.hpp"
#include "bench/submissions/submission.hpp"

namespace ladder {

/// This builds and runs nothing.
Particulars particulars_of(const Submission& submission);

}  // namespace ladder
