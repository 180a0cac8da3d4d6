#include <algorithm>

#include <ladder/finder.hpp>

#include "datasets/families/family.hpp"
#include "datasets/oracle.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

std::vector<Words> all_ladders(const Finder& finder, const std::string& begin,
                               const std::string& end, Rules rules = Rules::listed) {
  std::vector<Words> all;
  const auto keep = [&](const Words& ladder) {
    all.push_back(ladder);
    return true;
  };
  finder.for_each_ladder(begin, end, keep, rules);
  return all;
}

}  // namespace

TEST_CASE("a finder gives ladders, counts and neighbours among words of mixed lengths") {
  Words words = classic_words;
  words.insert(words.end(), {"cold", "cord", "card", "été", "ête", "éte", "hot"});
  const Finder finder(words);
  CHECK(
      all_ladders(finder, "hit", "cog") ==
      std::vector<Words>{{"hit", "hot", "dot", "dog", "cog"}, {"hit", "hot", "lot", "log", "cog"}});
  CHECK(finder.count_ladders("hit", "cog") == "2");
  CHECK(finder.ladder("cold", "card") == Words{"cold", "cord", "card"});
  CHECK(finder.ladder("été", "ête") == Words{"été", "éte", "ête"});
  CHECK(finder.neighbours("dot") == Words{"dog", "hot", "lot"});
  CHECK(finder.neighbours("ßot") == Words{"dot", "hot", "lot"});
  CHECK(finder.ladder("ab", "ac", Rules::free) == Words{"ab", "ac"});
  for (const char* end : {"cold", "", "\xff\xff\xff", "sea"})
    CHECK(finder.ladder("hot", end).empty());
  CHECK(finder.count_ladders("hot", "sea") == "0");
  CHECK(finder.length(std::string(99, 'a'), "hot") == 0);
  for (const std::string& bad : {std::string(), std::string("\x80"), std::string(65, 'a')})
    CHECK_THROWS_AS(Finder(Words{"hot", bad}), std::invalid_argument);
}

TEST_CASE("a finder agrees with the oracle, whether or not the ends are listed") {
  Random random(1);
  for (const Recipe& recipe :
       {Recipe{"random", 12, 3, 3}, Recipe{"random", 90, 4, 4}, Recipe{"random", 300, 3, 12},
        Recipe{"random", 1200, 2, 40}, Recipe{"random", 250, 9, 2}}) {
    const Words words = generate(recipe).words;
    const Oracle oracle(words);
    const Finder finder(words);
    for (int query = 0; query < 400; ++query) {
      const auto end_word = [&] {
        return random.one_in(2) ? random.pick(words) : spell_out(random_word(recipe, random));
      };
      const std::string begin = end_word();
      const std::string end = end_word();
      const Rules rules = random.one_in(2) ? Rules::free : Rules::listed;
      INFO(recipe.count << ' ' << begin << ' ' << end);
      std::vector<Words> expected = oracle.shortest_ladders(begin, end, rules, SIZE_MAX);
      std::ranges::sort(expected);
      REQUIRE(all_ladders(finder, begin, end, rules) == expected);
      REQUIRE(finder.count_ladders(begin, end, rules) == std::to_string(expected.size()));
      const Words one = finder.ladder(begin, end, rules);
      REQUIRE((expected.empty() ? one.empty() : std::ranges::binary_search(expected, one)));
      REQUIRE(finder.length(begin, end, rules) == std::ssize(one));
      REQUIRE(oracle.length(begin, end, rules) == std::ssize(one));
    }
  }
}

TEST_CASE("a count of ladders can pass 64 bits, and a visit can stop them and call the finder") {
  // Each of 16 blocks of four letters turns from a to b in any of 4! orders, one block after
  // another.
  Words words;
  for (std::size_t block = 0; block < 16; ++block) {
    for (const std::string& part : generate({"cube", 16, 4, 2}).words)
      words.push_back(std::string(4 * block, 'b') + part + std::string(60 - (4 * block), 'a'));
  }
  const Finder finder(words);
  const std::string begin(64, 'a');
  const std::string end(64, 'b');
  CHECK(finder.count_ladders(begin, end) == "12116574790945106558976");  // 24^16
  int visits = 0;
  finder.for_each_ladder(begin, end, [&](const Words& ladder) {
    CHECK(finder.length(ladder[1], end) == 64);
    return ++visits < 3;
  });
  CHECK(visits == 3);
}

}  // namespace ladder
