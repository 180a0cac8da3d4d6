// Every word over the fewest letters that give `count` words, in order. The cube is complete when
// `count` is a power such as 8⁴, and otherwise lacks its last words.

#include "datasets/families/family.hpp"

namespace ladder {
namespace {

Generated draw_cube(const Recipe& recipe, Random& /*random*/) {
  std::size_t side = 1;
  while (possible_words(side, recipe.length) < recipe.count) ++side;
  Words words(recipe.count, std::string(recipe.length, 0));
  for (std::size_t number = 0; number < recipe.count; ++number) {
    std::size_t position = recipe.length;
    for (std::size_t rest = number; rest > 0; rest /= side) {
      words[number][--position] = static_cast<char>(rest % side);
    }
  }
  return {.words = std::move(words)};
}

}  // namespace

Family cube_family() {
  return {.name = "cube",
          .idea = "the complete cube: the highest degree and the shortest ladders",
          .draw = draw_cube};
}

}  // namespace ladder
