// Numbers for people, to three significant figures.
#pragma once

#include <string>

namespace ladder {

std::string show_time(double nanoseconds);
std::string show_bytes(double bytes);
std::string show_number(double value);

/// A whole number in full, with commas.
std::string show_count(double count);

}  // namespace ladder
