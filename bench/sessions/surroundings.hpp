// Whether a failure is the solver's doing, or that of the machine that it is run on.
#pragma once

#include "bench/submissions/submission.hpp"

namespace ladder {

/// Says that the temporary folder is full, if it is, or if the failure speaks of an error that
/// writing a large file there gives us too. Empty otherwise.
std::string lack_of_space(std::string_view failure);

/// Builds and loads an empty solver in the submission's language, in the same way. Says why that
/// fails too, if it does.
std::string trouble_with_tools(const Submission& submission, const Conditions& conditions);

}  // namespace ladder
