#pragma once

#include <unordered_map>

#include "algorithms/finder/routes.hpp"

namespace ladder {

/// All the shortest ladders of a route that has levels. It keeps nothing of the route's.
class ShortestLadders {
 public:
  ShortestLadders(const Routes& routes, const Route& route, std::string_view begin,
                  std::string_view end);

  [[nodiscard]] std::string count() const;

  void for_each(const std::function<bool(const Finder::Ladder&)>& visit) const;

 private:
  /// Leaves those on this level that lead on to the end, last in order first.
  void keep_level(std::vector<WordId>& words, std::size_t level) const;

  [[nodiscard]] std::vector<WordId> next_words(WordId word, std::size_t level) const;

  const Routes& routes_;
  std::string_view begin_;
  std::string_view end_;
  std::size_t levels_;
  std::unordered_map<WordId, std::size_t> level_of_;  ///< For the words that lead on to the end.
  std::vector<WordId> second_words_;
};

}  // namespace ladder
