// Numbers for people, to three significant figures.
#pragma once

#include <string>
#include <vector>

namespace ladder {

std::string show_time(double nanoseconds);
std::string show_bytes(double bytes);
std::string show_number(double value);

/// A whole number in full, with commas.
std::string show_count(double count);

/// Such as "a, b and c".
std::string show_list(const std::vector<std::string>& items);

}  // namespace ladder
