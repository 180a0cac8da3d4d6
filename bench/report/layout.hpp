// Text that fits a terminal of 100 columns.
#pragma once

#include <string>
#include <vector>

namespace ladder {

inline constexpr std::size_t terminal_width = 100;

using Row = std::vector<std::string>;

/// A last column of text is wrapped where it does not fit, but is left at least this wide.
inline constexpr std::size_t room_for_last_text = 40;

/// The first `left` columns are aligned left, and the rest right. In a row that is shorter than the
/// longest, the last cell runs on over the other columns. If the table is too wide, the long cells
/// of the first column get lines of their own.
std::string table(const std::vector<Row>& rows, std::size_t left = 1);

/// Broken at spaces, with lines after the first indented. It ends with a line break.
std::string wrapped(std::string_view text, std::size_t indent = 0);

/// Another program's output, made safe to print and set in by four spaces in place of its own
/// margin.
std::string indented(std::string_view output, std::size_t longest_line = 400);

/// The first words, and how many more there are.
std::string some_of(const std::vector<std::string>& words, std::size_t most);

/// As one argument of a POSIX shell.
std::string shell_quoted(std::string_view text);

}  // namespace ladder
