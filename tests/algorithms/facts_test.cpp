#include "algorithms/facts/graph_facts.hpp"
#include "datasets/generate.hpp"
#include "datasets/oracle.hpp"
#include "tests/testing.hpp"

namespace ladder {

TEST_CASE("the shape and diameter of a graph agree with a search from every word") {
  for (const Recipe& recipe :
       {Recipe{"random", 400, 3, 14}, Recipe{"random", 500, 4, 8}, Recipe{"english", 500, 3},
        Recipe{"cube", 400, 2}, Recipe{"cube", 500, 3}, Recipe{"random", 900, 10, 2},
        Recipe{"islands", 300, 5}, Recipe{"chain", 200, 5}, Recipe{"random", 1, 5}}) {
    INFO(recipe.family << ' ' << recipe.count);
    const Words words = generate(recipe).words;
    const Oracle oracle(words);
    int longest = 0;
    for (const std::string& word : words)
      longest = std::max(longest, std::ranges::max(oracle.solve(word, word, Rules::listed).levels));
    const Diameter widest = diameter(Dictionary(words));
    CHECK(widest.steps == longest - 1);
    CHECK(oracle.solve(widest.one, widest.other, Rules::listed).length() == longest);
    const GraphShape shape = graph_shape(Dictionary(words));
    CHECK(shape.edges == oracle.edges());
    CHECK(shape.components == oracle.components().size());
  }
}

}  // namespace ladder
