// A ladder of up to 20 words, with a tree of dead ends grown from all along it.
// Queries run between the first and the last quarter of the ladder.

#include "datasets/families/growth.hpp"

namespace ladder {
namespace {

Generated draw_decoys(const Recipe& recipe, Random& random) {
  Growth growth(recipe, random);
  const Places ladder = growth.chain(std::min<std::size_t>(20, (recipe.count + 1) / 2));
  growth.tree(ladder, recipe.count - ladder.size());
  const auto quarter = (std::ssize(ladder) + 3) / 4;
  return {.words = std::move(growth).words(),
          .begins = {ladder.begin(), ladder.begin() + quarter},
          .ends = {ladder.end() - quarter, ladder.end()}};
}

}  // namespace

Family decoys_family() {
  return {.name = "decoys",
          .idea = "a planted ladder among dead ends: only the search order matters",
          .draw = draw_decoys};
}

}  // namespace ladder
