#include "algorithms/facts/graph_facts.hpp"
#include "bench/results/suite.hpp"
#include "bench/sessions/find.hpp"
#include "datasets/input_error.hpp"
#include "datasets/query_file.hpp"
#include "datasets/units.hpp"

namespace ladder {

Point point_of_words(const WordList& list, std::size_t length) {
  const Dictionary dictionary = list.dictionary(length);
  if (dictionary.size() == 0) throw InputError("{} has no words of length {}", list.name, length);
  Words words = list.of_length(length);
  std::ranges::sort(words);  // So that the same words give the same queries, in any order.
  return {.recipe = {.count = dictionary.size(), .length = length},
          .words = std::make_shared<const Words>(std::move(words))};
}

Workload make_workload(const Point& point, const Settings& settings, const Progress& on_answered) {
  try {
    return make_workload(
        point.words ? Generated{.words = *point.words} : generate(point.recipe),
        {settings.queries, settings.seed, point.ladder, point.queries, on_answered});
  } catch (const InputError& error) {
    throw InputError("the workload {} cannot be made: {}", point.name, error.what());
  }
}

Suite suite_of_words(const WordList& list, std::optional<std::size_t> length,
                     const std::filesystem::path& queries) {
  Suite suite{
      .name = "words",
      .settings = {.rounds = 30, .precision = 0.03, .seconds = 0.12, .counted_queries = 255}};
  const Queries given =
      queries.empty() ? Queries{} : read_queries(queries, length, list.language, suite.notes);
  if (!given.empty()) length = count_letters(given.front().begin);
  if (!length) {
    std::uint64_t largest = 0;
    for (const auto& [candidate, words] : list.by_length) {
      const std::uint64_t component = graph_shape(list.dictionary(candidate)).largest_component;
      if (component > largest) length = candidate;
      largest = std::max(largest, component);
    }
    suite.notes.push_back(
        fmt::format("Using words of {} letters, since the most of those are joined by ladders "
                    "({}). Choose another length with --length.",
                    length.value_or(0), show_count(largest, "word")));
  }
  Point point = point_of_words(list, length.value_or(0));
  if (given.empty() && graph_shape(Dictionary(*point.words)).edges == 0) {
    throw InputError("{}: no two words of length {} are neighbours, so there is nothing to time",
                     list.name, point.recipe.length);
  }
  const std::string file = std::filesystem::path(list.name).filename();
  point.name = fmt::format("{} L={}", file, point.recipe.length);
  point.queries = given;
  suite.series.push_back(
      {.name = file, .source = file, .points = {point}, .solvers = find_contestants({}).solvers});
  return suite;
}

}  // namespace ladder
