// What `profile` found, for people and for programs.
#pragma once

#include "bench/grading/assessor.hpp"
#include "bench/report/json.hpp"

namespace ladder {

/// Such as "Line 10 takes 97% of the time, and grows as N²."
std::string blame_sentence(const Blame& blame, const Curve& curve);

/// The sentence, and below it that line.
std::string blame_text(const Blame& blame, const Curve& curve);

Json profile_json(const Assessment& assessment);

/// The source, with each line's share and growth beside it.
std::string profile_text(const Json& profile);

}  // namespace ladder
