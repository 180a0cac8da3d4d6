// Every word is as likely as any other. The mean degree is about L·(A - 1)·N / A^L, and the graph
// falls apart once that is near 1.

#include "datasets/families/family.hpp"

namespace ladder {
namespace {

Generated draw_random(const Recipe& recipe, Random& random) {
  DistinctWords drawn(recipe);
  while (drawn.words.size() < recipe.count) drawn.add(random_word(recipe, random));
  return {.words = std::move(drawn.words)};
}

}  // namespace

Family random_family() {
  return {.name = "random",
          .idea = "uniformly random words; density sets how they join up",
          .draw = draw_random};
}

}  // namespace ladder
