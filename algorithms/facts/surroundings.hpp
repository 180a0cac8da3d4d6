#pragma once

#include <string>
#include <vector>

#include <ladder/dictionary.hpp>

namespace ladder {

/// The part of the word graph that a search between two ends can reach, for drawing.
struct Surroundings {
  struct Node {
    std::string word;
    int from_begin;  ///< Steps, or -1 if it cannot be reached.
    int from_end;
  };

  std::vector<Node> nodes;  ///< The ends are among them, listed or not.
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  std::size_t dropped_edges = 0;
};

/// How many listed words any chain from this word can reach, itself included.
std::size_t reachable_from(const Dictionary& dictionary, std::string_view word);

/// Leaves out the edges past `max_edges`, which would only blacken a picture.
Surroundings surroundings(const Dictionary& dictionary, const std::string& begin,
                          const std::string& end, std::size_t max_edges);

}  // namespace ladder
