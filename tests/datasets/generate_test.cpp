#include <set>

#include <fmt/ranges.h>

#include "algorithms/facts/graph_facts.hpp"
#include "bench/system/files.hpp"
#include "datasets/families/family.hpp"
#include "datasets/lists/word_list.hpp"
#include "datasets/workload.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

std::string hash_of(const Words& words) {
  return fingerprint(fmt::format("{}\n", fmt::join(words, "\n")));
}

}  // namespace

// These hashes are a promise to users. If one fails, fix the generator and not the hash.
TEST_CASE("a recipe gives the same words for ever") {
  std::set<std::string> pinned;
  for_each_line(read_file(test_file("samples/generated.txt")),
                [&](std::string_view line, std::size_t) {
                  std::istringstream fields{std::string(line)};
                  Recipe recipe;
                  std::string hash;
                  fields >> recipe.family >> recipe.count >> recipe.length >> recipe.alphabet >>
                      recipe.seed >> hash;
                  INFO(line);
                  CHECK(hash_of(generate(recipe).words) == hash);
                  pinned.insert(recipe.family);
                });
  CHECK(pinned.size() == families().size());
}

TEST_CASE("the built-in dictionary is the pinned one") {
  Words all;
  for (const auto& [length, words] : built_in_words().by_length)
    all.insert(all.end(), words.begin(), words.end());
  std::ranges::sort(all);
  CHECK(all.size() == 63'875);
  CHECK(hash_of(all) == "4447c9f79a447c53");
}

TEST_CASE("every family gives exactly the distinct words asked for") {
  for (const Family& family : families()) {
    for (const std::size_t count : {1, 2, 3, 7, 500}) {
      INFO(family.name << ' ' << count);
      const Dictionary dictionary(generate({std::string(family.name), count, 6, 5, count}).words);
      CHECK(dictionary.size() == count);
      CHECK(dictionary.word_length() == 6);
    }
  }
}

TEST_CASE("each family has the shape that it is there for") {
  const auto shape = [](const Recipe& recipe) {
    return graph_shape(Dictionary(generate(recipe).words));
  };
  const auto mean_ladder = [](const Recipe& recipe) {
    return make_workload(generate(recipe), {.most = 63}).facts.mean_ladder;
  };
  CHECK(shape({"cube", 125, 3}).edges == 125 * 12 / 2);
  CHECK(diameter(Dictionary(generate({"chain", 500, 5, 8}).words)).steps == 499);
  for (const char* tree : {"chain", "decoys", "barbell"}) {
    CHECK(shape({tree, 800, 8, 4}).edges == 799);
    CHECK(shape({tree, 800, 8, 4}).components == 1);
  }
  CHECK(shape({"islands", 800, 4}).components == 2);
  CHECK(shape({"islands", 800, 4}).largest_component == 400);
  CHECK(mean_ladder({"islands", 800, 4}) == 0);
  CHECK(mean_ladder({"funnel", 800, 5}) > 16);
  CHECK(mean_ladder({"barbell", 800, 12, 8}) > 64);
  CHECK(shape({"english", 3000, 5}).edges > 5 * shape({"random", 3000, 5}).edges);
}

TEST_CASE("generated letters are distinct and survive reading") {
  const Words letters = generate({"cube", 255, 1, 255}).words;
  CHECK(parse_word_list(fmt::to_string(fmt::join(letters, "\n")), "letters.txt").of_length(1) ==
        letters);
}

TEST_CASE("asking for more words than exist says how many do") {
  CHECK_THAT(refusal([] { generate({"random", 677, 2}); }), has("only 676"));
  CHECK(generate({"english", 676, 2}).words.size() == 676);
  CHECK_THAT(refusal([] { generate({"chain", 600, 2}); }), has("found room for only"));
  CHECK_THAT(refusal([] { generate({"chian", 5, 2}); }), has("did you mean \"chain\""));
}

TEST_CASE("drawn queries are connected and any prefix is an even sample") {
  const Workload workload = make_workload(generate({"random", 2000, 4, 14}), {.most = 1023});
  double prefix = 0;
  for (const Query& query : std::span(workload.queries).first(31)) prefix += query.length / 31.0;
  CHECK(std::ranges::min(workload.queries, {}, &Query::length).length >= 2);
  CHECK(prefix == Approx(workload.facts.mean_ladder).epsilon(0.03));
  CHECK_THAT(refusal([] { make_workload({.words = {"aa", "bb"}}, {}); }), has("nothing to time"));
}

}  // namespace ladder
