// Numbers for people, to three significant figures.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ladder {

std::string show_time(double nanoseconds);
/// Such as "1.20 to 1.35 ms", or "950 µs to 1.10 ms".
std::string show_times(double low, double high);
std::string show_bytes(double bytes);
std::string show_number(double value);

double to_three_figures(double value);

/// How far a ratio is above 1, rounded up: "3%", or from double on "2.50×".
std::string show_margin(double ratio);

/// With three decimals, unless it is far from 1.
std::string show_fine_ratio(double ratio);

/// Such as "5.03×", or near 1, "1.012×".
std::string show_factor(double ratio);

/// With two decimals.
std::string show_exponent(double exponent);

/// A share of 1, such as "97%" or "<1%".
std::string show_percent(double share);

/// A whole number in full, with commas.
std::string show_count(double count);

/// Such as "1 word" or "2,000 words".
std::string show_count(std::size_t count, std::string_view noun);

/// Such as "4,667 words of 5 letters".
std::string show_size(std::size_t words, std::size_t letters);

/// Such as "a, b and c".
std::string show_list(const std::vector<std::string>& items);

}  // namespace ladder
