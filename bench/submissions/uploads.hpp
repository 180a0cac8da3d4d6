#pragma once

#include "bench/submissions/exports.hpp"
#include "bench/submissions/submission.hpp"

namespace ladder {

/// Gives the submission a folder with these and nothing else, and finds its solution there, or in
/// the archives among them. Whatever goes wrong becomes its trouble.
void open_uploads(const std::vector<Upload>& uploads, Submission& submission);

}  // namespace ladder
