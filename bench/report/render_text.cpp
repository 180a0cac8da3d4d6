// A document as text, which leaves out its charts.
#include <algorithm>

#include <fmt/format.h>

#include "bench/report/markdown.hpp"
#include "bench/report/render.hpp"
#include "datasets/text.hpp"

namespace ladder {
namespace {

std::vector<Row> texts_of(const Table& table) {
  std::vector<Row> rows;
  for (const Entries& entries : table.rows) {
    Row& row = rows.emplace_back();
    for (const Entry& entry : entries) row.push_back(entry.text);
  }
  return rows;
}

/// Columns that do not fit go to a further table, which has the first column again.
std::string fitted(std::vector<Row> rows, std::size_t left) {
  constexpr std::size_t for_names = 20;  // The first column may wrap, down to this width.
  const std::size_t columns = rows.front().size();
  if (std::ranges::any_of(rows, [&](const Row& row) { return row.size() < columns; }))
    return table(rows, left);
  std::size_t fitting = 1;
  for (std::size_t width = for_names; fitting < columns; ++fitting) {
    const auto letters = [&](const Row& row) { return count_letters(row[fitting]); };
    const std::size_t widest = letters(std::ranges::max(rows, {}, letters));
    const bool can_wrap = fitting + 1 == columns && fitting < left;
    width += 2 + (can_wrap ? std::min(widest, room_for_last_text) : widest);
    if (fitting > 1 && width > terminal_width) break;
  }
  if (fitting == columns) return table(rows, left);
  std::vector<Row> rest = rows;
  for (Row& row : rows) row.resize(fitting);
  for (Row& row : rest) row.erase(row.begin() + 1, row.begin() + std::ssize(rows.front()));
  return table(rows, left) + '\n' + fitted(rest, left - std::min(left, fitting) + 1);
}

/// Such a line is a command to paste, or has been cut short already.
constexpr std::size_t longest_verbatim_line = 5000;

std::string listing_text(const Listing& listing) {
  std::string text = fmt::format(" time  grows  {}\n", display_name(listing.file));
  std::size_t next_number = 1;
  for (const auto& [number, source, share, growth] : listing.lines) {
    if (number != next_number) text += "               ...\n";
    next_number = number + 1;
    const std::string line = fmt::format("{:>5}  {:<5} {:>4}  {}",
                                         share ? show_percent(*share) : "", growth, number, source);
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

struct InTerminal {
  std::size_t indent = 0;

  std::string operator()(const Sentence& sentence) const {
    if (sentence.tone == Tone::to_paste) return sentence.text;
    if (sentence.tone == Tone::verbatim) return indented(sentence.text, longest_verbatim_line);
    return wrapped(std::string(indent, ' ') + to_string(sentence), indent + 2);
  }
  std::string operator()(const Table& table) const {
    std::vector<Row> rows = texts_of(table);
    const bool has_groups = std::ranges::count(rows, 1, &Row::size) > 0;
    for (Row& row : rows) {
      if (has_groups && row.size() > 1) row[0].insert(0, 2, ' ');
    }
    return fitted(rows, table.left) + '\n';
  }
  std::string operator()(const Listing& listing) const { return listing_text(listing) + '\n'; }
  std::string operator()(const Chart& /*chart*/) const { return {}; }
};

struct InMarkdown {
  std::string operator()(const Sentence& sentence) const {
    // Set in as a block of code, which nothing in it can end.
    if (sentence.tone >= Tone::verbatim)
      return '\n' + indented(sentence.text, longest_verbatim_line);
    const std::string label =
        sentence.label.empty() ? "" : "**" + markdown_text(sentence.label) + ":** ";
    return fmt::format("\n{}{}\n", label, markdown_text(sentence.text));
  }
  std::string operator()(const Table& table) const {
    return markdown_table(texts_of(table), table.left);
  }
  std::string operator()(const Listing& listing) const {
    return '\n' + indented(listing_text(listing));
  }
  std::string operator()(const Chart& /*chart*/) const { return {}; }
};

/// The blocks that are within the depth.
std::string blocks_of(const Part& part, Depth depth, const auto& style) {
  std::string text;
  for (const Block& block : part.blocks) {
    if (std::max(part.depth, block.depth) <= depth) text += std::visit(style, block.content);
  }
  return text;
}

void add_after_a_blank_line(std::string& text, const std::string& more) {
  if (!text.empty() && !more.empty() && !text.ends_with("\n\n")) text += '\n';
  text += more;
}

// In both of these, a heading is left out if it would have nothing under it.

std::string section_in_terminal(const Section& section, Depth depth) {
  std::string text;
  for (const Part& part : section.parts) {
    // A part that no menu offers stands apart, with its sentences set in under its title.
    const bool is_set_in = section.menu.empty() && !part.title.empty();
    const std::string blocks = blocks_of(part, depth, InTerminal{is_set_in ? 2U : 0U});
    if (blocks.empty()) continue;
    const std::string title = part.title.empty() ? "" : wrapped(part.title, 2);
    if (is_set_in) {
      add_after_a_blank_line(text, title + blocks);
    } else {
      text += title + blocks;
    }
  }
  return text.empty() || section.title.empty() ? text
                                               : fmt::format("== {}\n{}", section.title, text);
}

std::string section_in_markdown(const Section& section) {
  std::string text;
  for (const Part& part : section.parts) {
    const std::string blocks = blocks_of(part, Depth::handout, InMarkdown{});
    if (!blocks.empty() && !part.title.empty())
      text += fmt::format("\n### {}\n", markdown_text(part.title));
    text += blocks;
  }
  if (text.empty() || section.title.empty()) return text;
  const std::string title = markdown_text(section.title);
  if (section.role != Section::Role::appendix) return fmt::format("\n## {}\n{}", title, text);
  return fmt::format("\n<details><summary>{}</summary>\n{}\n</details>\n", title, text);
}

}  // namespace

std::string terminal_text(const Document& document, Depth depth) {
  std::string text;
  std::string conclusions;
  for (const Section& section : document.sections) {
    add_after_a_blank_line(section.role == Section::Role::conclusion ? conclusions : text,
                           section_in_terminal(section, depth));
  }
  add_after_a_blank_line(text, conclusions);
  if (text.ends_with("\n\n")) text.pop_back();
  return text;
}

std::string terminal_text(const Part& part) { return blocks_of(part, Depth::brief, InTerminal{2}); }

std::string markdown_text(const Document& document) {
  std::string text = fmt::format("# {}\n", markdown_text(document.title));
  for (const Section& section : document.sections) text += section_in_markdown(section);
  return within_a_comment(text);
}

}  // namespace ladder
