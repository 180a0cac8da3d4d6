#include "bench/report/markdown.hpp"

#include <fmt/format.h>

#include "datasets/text.hpp"

namespace ladder {

std::string markdown_text(std::string_view text) {
  std::string safe;
  for (const char byte : printable(text, 2000)) {
    if (std::string_view(R"(\`*_{}[]<>()#!|~&@$:)").find(byte) != std::string_view::npos)
      safe += '\\';
    safe += byte;
  }
  return safe;
}

std::string markdown_table(const std::vector<Row>& rows, std::size_t left) {
  std::string text;
  for (const Row& row : rows) {
    text += "\n|";
    for (const std::string& cell : row)
      text += fmt::format(" {0}{1}{0} |", row.size() == 1 ? "**" : "", markdown_text(cell));
    if (&row != rows.data()) continue;
    text += "\n|";
    for (std::size_t at = 0; at < row.size(); ++at) text += at < left ? "---|" : "--:|";
  }
  return text.empty() ? text : text + '\n';
}

std::string within_a_comment(std::string text) {
  constexpr std::size_t most = 65'000;  // GitHub takes 65,536, and a last line is added.
  if (text.size() <= most) return text;
  text.resize(text.rfind('\n', most) + 1);
  if (text.find("<details>") != std::string::npos && text.find("</details>") == std::string::npos)
    text += "\n</details>\n";
  return text + "\nThe rest is left out, to fit in a comment. `--json` gives it all.\n";
}

}  // namespace ladder
