// Fitted exponents, in words.
#pragma once

#include "bench/analysis/growth.hpp"
#include "bench/report/document.hpp"

namespace ladder {

/// For the axis of times that were taken at different moments, and then calibrated.
inline constexpr std::string_view scaled_time_title = "time, scaled to the machine's usual speed";

/// Such as "query time" for `query_ns`.
std::string quantity_name(std::string_view quantity);

/// Such as "N²". Empty for `constant`.
std::string power_text(std::string_view variable, Order order);

/// Such as "O(N·L)", or "O(N) for words of one length". Empty if the order in N is unknown.
std::string bound_text(Order in_words, Order in_length);
std::string_view to_string(Agreement agreement);

/// Both are empty where there is one.
std::string why_no_order(const Fit& fit);
std::string why_no_exponent(const Fit& fit);

/// The fit beside its claim, such as "N · L² · A, as claimed".
std::string growth_formula(const GrowthFit& fit);

/// For "N", "L", "A" or "ladder".
Axis variable_axis(std::string_view variable);

/// Such as "2,000 words" or "ladders of 9 words".
std::string size_on_axis(std::string_view variable, double value);

Show show_of(const Measure& measure);

/// Of our own wording, which is ASCII and not empty.
std::string capitalised(std::string text);

}  // namespace ladder
