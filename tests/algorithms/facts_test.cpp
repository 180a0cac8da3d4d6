#include "algorithms/facts/graph_facts.hpp"
#include "algorithms/facts/ladders.hpp"
#include "datasets/generate.hpp"
#include "datasets/oracle.hpp"
#include "tests/testing.hpp"

namespace ladder {

TEST_CASE("shortest ladders are counted and listed in order") {
  const ShortestLadders ladders(Dictionary(classic_words), "hit", "cog", 5);
  std::vector<Words> all;
  ladders.for_each(10, [&](const Words& ladder) { all.push_back(ladder); });
  CHECK(ladders.count() == "2");
  CHECK(all == std::vector<Words>{{"hit", "hot", "dot", "dog", "cog"},
                                  {"hit", "hot", "lot", "log", "cog"}});
  CHECK(ShortestLadders(Dictionary(), "a", "b", 2).first() == Words{"a", "b"});
  CHECK(ShortestLadders(Dictionary(), "a", "b", 0).count() == "0");
}

TEST_CASE("a count of ladders can pass 64 bits") {
  // Each of 16 blocks of four letters turns from a to b in any of 4! orders, one block after
  // another.
  Words words;
  for (std::size_t block = 0; block < 16; ++block) {
    for (const std::string& part : generate({"cube", 16, 4, 2}).words) {
      words.push_back(std::string(4 * block, 'b') + part + std::string(60 - (4 * block), 'a'));
    }
  }
  const ShortestLadders ladders(Dictionary(words), std::string(64, 'a'), std::string(64, 'b'), 65);
  CHECK(ladders.count() == "12116574790945106558976");  // 24^16
}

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
