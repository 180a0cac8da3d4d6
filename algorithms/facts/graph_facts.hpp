#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include <ladder/dictionary.hpp>

namespace ladder {

struct GraphShape {
  std::uint64_t words = 0;
  std::uint64_t edges = 0;
  std::uint64_t components = 0;
  std::uint64_t isolated = 0;
  std::uint64_t largest_component = 0;
};

/// The most steps that any shortest ladder takes, and two words that far apart.
struct Diameter {
  int steps = 0;
  std::string one;
  std::string other;
};

/// Told how many words might still be the end of a longer ladder.
using DiameterProgress = std::function<void(std::size_t candidates_left)>;

GraphShape graph_shape(const Dictionary& dictionary);

/// Exact. The dictionary must have a word.
Diameter diameter(const Dictionary& dictionary, const DiameterProgress& progress = {});

}  // namespace ladder
