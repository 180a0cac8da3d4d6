// What to measure. See docs/formats.md for the file.
#pragma once

#include "bench/results/results.hpp"
#include "bench/sessions/contestant.hpp"
#include "bench/sessions/find.hpp"
#include "datasets/lists/word_list.hpp"

namespace ladder {

inline constexpr int suite_version = 1;
inline constexpr std::array<std::string_view, 4> built_in_suites{"default", "study", "growth",
                                                                 "full"};

/// A workload before it is made.
struct Point {
  std::string name;
  Recipe recipe;                       ///< For real words, just their count and length.
  std::shared_ptr<const Words> words;  ///< Null if they are generated.
  int ladder = 0;
  Queries queries;  ///< Empty if they are drawn.
};

struct Series {
  std::string name;
  std::string source;
  std::string variable;
  std::string study = "none";
  std::vector<Point> points;  ///< In increasing order of the variable.
  Contestants solvers;
  // In place of the suite's.
  std::optional<int> rounds;
  std::optional<double> precision;
  std::optional<double> seconds;
  std::optional<std::size_t> counted_queries;

  /// As it is stored, but for its shard.
  [[nodiscard]] SeriesInfo info(const Settings& settings) const;

  [[nodiscard]] Settings within(Settings settings) const {
    settings.rounds = rounds.value_or(settings.rounds);
    settings.precision = precision.value_or(settings.precision);
    settings.seconds = seconds.value_or(settings.seconds);
    settings.counted_queries = counted_queries.value_or(settings.counted_queries);
    return settings;
  }
};

struct Suite {
  std::string name;
  Settings settings;
  // These two are for users' solvers. They are the command line's, and else the file's.
  Variant variant;
  Variations variations;
  std::vector<Series> series;
  /// They join the solvers that the command line names, if those are all a user's.
  Contestants rivals;
  std::vector<std::string> notes;  ///< From reading word lists.
};

/// What a series may ask for, besides "growth" and "none".
using StudyNames = std::span<const std::string_view>;

/// The text of a built-in suite. Throws InputError with the nearest name.
std::string_view built_in_suite(std::string_view name);

/// A built-in suite, or a TOML file. Errors give the file and line.
Suite load_suite(const std::string& name_or_path, StudyNames studies, const Search& search = {});

Suite parse_suite(std::string_view text, const std::filesystem::path& path, StudyNames studies = {},
                  Search search = {});

/// One workload: the words of one length, with the queries in a file if there is one. With no
/// length, that of the queries, or else the one with the largest component.
Suite suite_of_words(const WordList& list, std::optional<std::size_t> length,
                     const std::filesystem::path& queries);

Point point_of_words(const WordList& list, std::size_t length);

/// Throws InputError, with the workload's name, if it cannot be made.
Workload make_workload(
    const Point& point, const Settings& settings, const Progress& on_answered = [](std::size_t) {});

}  // namespace ladder
