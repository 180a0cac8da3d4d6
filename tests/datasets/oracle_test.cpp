#include "algorithms/core/alphabet.hpp"
#include "bench/check/stream.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

/// Checks the answer's proof by comparing all pairs, which shares nothing with the oracle's search.
bool is_certified(const Words& words, const Query& query, const Oracle::Answer& answer) {
  const auto adjacent = [](const std::string& one, const std::string& other) {
    return letters_apart(one, other) == 1;
  };
  const auto listed = [&](const std::string& word) { return std::ranges::count(words, word) > 0; };
  const auto within = [](int level, int limit) { return level != 0 && level <= limit; };
  int least = adjacent(query.begin, query.end) ? 2 : 0;
  for (std::size_t one = 0; one < words.size(); ++one) {
    const int level = answer.levels[one];
    if (adjacent(query.begin, words[one]) && !within(level, 2)) return false;
    if (level == 0) continue;
    for (std::size_t other = 0; other < words.size(); ++other) {
      if (adjacent(words[one], words[other]) && !within(answer.levels[other], level + 1))
        return false;
    }
    if (adjacent(words[one], query.end) && !within(least, level + 1)) least = level + 1;
  }
  if (query.rules == Rules::listed && !listed(query.end)) least = 0;
  const Words& ladder = answer.ladder;
  if (ladder.empty()) return least == 0;
  return answer.length() == least && ladder.front() == query.begin && ladder.back() == query.end &&
         std::equal(ladder.begin() + 1, ladder.end(), ladder.begin(), adjacent) &&
         std::all_of(ladder.begin() + 1, ladder.end() - 1, listed);
}

}  // namespace

TEST_CASE("the oracle's answers come with a proof that holds") {
  for (const RuleSet rules : {RuleSet::listed, RuleSet::free}) {
    for (const auto& [words, query, shape, lane] : fault_finding_cases({.max_words = 60}, rules)) {
      REQUIRE(
          is_certified(*words, query, Oracle(*words).solve(query.begin, query.end, query.rules)));
    }
  }
}

TEST_CASE("queries are ordered by the words that a search expands, not by their ladders") {
  // From aa the search expands all of aa's column before it gets to cb. From xc it expands three
  // words.
  const Words words{"aa", "ba", "da", "ea", "ab", "cb", "cc", "xc"};
  const Queries queries{{.begin = "aa", .end = "cb", .length = 3},
                        {.begin = "xc", .end = "ab", .length = 4},
                        {.begin = "aa", .end = "ba", .length = 2}};
  CHECK(Oracle(words).words_expanded(7, {6, 5, 4}) == std::vector<std::size_t>{1, 2, 3});
  CHECK(order_by_difficulty(queries, words, Oracle(words)) == std::vector<std::size_t>{2, 1, 0});
}

TEST_CASE("the oracle's search from both ends agrees with its search from one") {
  const Words words = generate({"random", 250, 4, 7}).words;
  const Oracle oracle(words);
  std::size_t effort = 0;
  for (Oracle::Place one = 0; one < words.size(); ++one) {
    std::vector<int> lengths(words.size(), 1);
    for (Oracle::Place other = 0; other < words.size(); ++other) {
      if (other != one) lengths[other] = oracle.length_between(one, other, effort);
    }
    REQUIRE(lengths == oracle.solve(words[one], words[one], Rules::listed).levels);
  }
}

}  // namespace ladder
