#pragma once

#include <functional>

#include "datasets/cases.hpp"

namespace ladder {

struct Shrunk {
  Cases cases;
  bool finished = true;  ///< False if the time ran out while there was still something to try.
};

using StillFails = std::function<bool(const Cases&)>;

/// Makes a failing case smaller in every way that keeps it failing, until nothing helps.
Shrunk shrink_case(const Case& failing, const StillFails& still_fails, double seconds);

/// Drops what it can from the cases that must come before the last one for it to fail.
Shrunk shrink_sequence(const Cases& failing, const StillFails& still_fails, double seconds);

}  // namespace ladder
