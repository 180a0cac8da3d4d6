// Fitted exponents, in words.
#pragma once

#include "bench/analysis/growth.hpp"

namespace ladder {

/// Such as "query time" for `query_ns`.
std::string quantity_name(std::string_view quantity);

/// The fit beside its claim, such as "N · L² · A, as claimed". An exponent is "?" where no power
/// law fits.
std::string growth_formula(const GrowthFit& fit);

/// How many exponents agree with their bounds, and how well the held-out times were predicted.
std::vector<std::string> growth_sentences(const std::vector<GrowthFit>& fits);

}  // namespace ladder
