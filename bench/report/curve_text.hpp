// A solver's curves and its line to blame, in words. `grade` and `profile` share these.
#pragma once

#include "bench/grading/grade_row.hpp"

namespace ladder {

/// Such as "linear in N (exponent 1.04, 0.96 to 1.12), on barbells of 512 to 16,384 words".
std::string growth_sentence(const Curve& curve);

/// Why it has no class; empty if it has one.
std::string why_no_order(const Curve& curve);

CurveRow curve_row(const Curve& curve);

/// The joint, and a clause that says what such a list is. Empty if that is plain.
std::string shape_note(std::string_view joint, std::string_view shape);

/// Such as "N²" or "flat". Empty if it cannot be told.
std::string growth_mark(const Fit& fit);

/// Such as "Line 10 takes 97% of the time, and grows as N²."
std::string blame_sentence(const Blame& blame, const Curve& curve);

}  // namespace ladder
