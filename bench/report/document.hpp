// What is to be said, apart from how it is shown. The terminal, Markdown and the page each render
// it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "bench/analysis/trade_offs.hpp"
#include "datasets/units.hpp"

namespace ladder {

/// How far a reader must go to see something. Each depth also has all that is above it.
enum class Depth : std::uint8_t {
  brief,    ///< The terminal.
  handout,  ///< Markdown, and the page when it is printed.
  tables,   ///< The terminal, with --tables.
  screen    ///< The page.
};

/// `verbatim` is for lines that a program wrote. Those `to_paste` are not even set in.
enum class Tone : std::uint8_t { plain, lead, soft, good, bad, caveat, verbatim, to_paste };

struct Sentence {
  std::string text;
  Tone tone = Tone::plain;
  std::string label;  ///< What it is about, set before it.
};

using Show = std::string (*)(double);

/// One cell of a table.
struct Entry {
  std::string text;
  std::optional<double> order;  ///< A column sorts by these, or if it has none, by its texts.
  std::string note;             ///< The page sets it under the text.
  bool is_bad = false;

  // NOLINTBEGIN(google-explicit-constructor): a row is written as a list of texts.
  Entry(std::string shown = {}) : text(std::move(shown)) {}
  Entry(const char* shown) : text(shown) {}
  // NOLINTEND(google-explicit-constructor)
  /// "-" if there is none.
  Entry(std::optional<double> value, Show show) : text(value ? show(*value) : "-"), order(value) {}
  /// With its interval as the note.
  Entry(const Estimate& estimate, Show show);
};

using Entries = std::vector<Entry>;

/// The first row has the headings. A row of one entry names a group, and in any other short row the
/// last entry runs on.
struct Table {
  std::vector<Entries> rows;
  std::size_t left = 1;  ///< So many columns are aligned left.
};

struct Axis {
  std::string title;
  Show show = show_number;
  std::optional<double> rule;  ///< A dashed line.
  bool is_linear = false;      ///< Otherwise it is logarithmic, and its values must be above 0.
};

struct Chart {
  enum class Kind : std::uint8_t {
    dots,   ///< A row for each mark, at its x and interval, in the colour of its `group`.
    lines,  ///< One for each label. The interval is of y, and a `note` says why a line ends early.
    scatter,  ///< A point for each mark, and a line through the `group` "front".
    map,      ///< A tile for each mark, coloured by its `group`.
    trend     ///< The marks in order, each with its `note`. A `group` is "worse" or "gap".
  } kind = Kind::lines;
  std::string title;
  std::string workload;
  Axis x;
  Axis y;
  std::vector<Mark> marks;
  bool follows_picks = false;  ///< Its labels are solvers, of which the reader picks a few.
  bool gives_ideas = false;    ///< Each row of dots has its solver's idea, where there is room.
};

/// A source file, with each line's share of the time beside it. Lines may be left out.
struct Listing {
  struct Line {
    std::size_t number = 0;
    std::string text;
    std::optional<double> share;
    std::string growth;  ///< Such as "N²".
  };

  std::string file;
  std::vector<Line> lines;
};

using Content = std::variant<Sentence, Table, Chart, Listing>;

struct Block {
  Content content;
  Depth depth = Depth::handout;
};

struct Part {
  std::string title;
  std::vector<Block> blocks;
  /// In a section with a menu, the page shows one part at a time, and at first the one whose depth
  /// is `brief`. Text has each part that is within its depth.
  Depth depth = Depth::brief;

  void add(Content content, Depth at = Depth::handout) {
    blocks.push_back({std::move(content), at});
  }
};

using Parts = std::vector<Part>;

struct Section {
  std::string name;  ///< In the page's address.
  std::string title;
  std::string menu;  ///< Its label, if the page offers the parts in a menu.
  Parts parts;
  /// A conclusion comes last in the terminal, where the eye rests. Markdown folds an appendix away.
  enum class Role : std::uint8_t { body, conclusion, appendix } role = Role::body;
};

/// A solver that a chart may show.
struct Subject {
  std::string name;
  std::string group;
  std::string idea;
};

struct Document {
  std::string title;
  std::vector<Section> sections;
  std::vector<Subject> subjects;  ///< Until the reader picks, the first few have lines.

  /// Those with this tone, or with none given, all but caveats and verbatim text.
  [[nodiscard]] std::vector<std::string> sentences(Depth depth,
                                                   std::optional<Tone> tone = {}) const;
};

/// Another program's output, with its long lines cut short.
Sentence verbatim(std::string_view output);

/// With its label.
std::string to_string(const Sentence& sentence);

/// Such as "2.10× (1.95 to 2.26)".
std::string show_ratio(const Estimate& ratio);

}  // namespace ladder
