#include "bench/check/cross_check.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "algorithms/core/word.hpp"
#include "datasets/families/family.hpp"
#include "datasets/lists/word_list.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

class Builder {
 public:
  Builder(std::uint64_t seed, std::vector<Rules> rules)
      : seed_(seed), random_(seed), rules_(std::move(rules)) {}

  CrossCheck check;

  void close_part(std::string_view what) {
    const auto part = std::span(check.cases).subspan(closed_);
    const auto with_ladder = std::ranges::count_if(
        part, [](const Case& example) { return example.query.length != no_ladder; });
    check.coverage.push_back(fmt::format("{}: {}, {} with a ladder", what,
                                         show_count(part.size(), "case"),
                                         show_count(static_cast<double>(with_ladder))));
    closed_ = check.cases.size();
  }

  void every_subset(std::size_t alphabet, std::size_t length) {
    const Words cube = generate({"cube", possible_words(alphabet, length), length, alphabet}).words;
    Ends ends;
    for (const std::string& begin : cube) {
      for (const std::string& end : cube) ends.emplace_back(begin, end);
    }
    for (std::size_t subset = 0; subset < std::size_t{1} << cube.size(); ++subset) {
      Words words;
      for (std::size_t i = 0; i < cube.size(); ++i) {
        if ((subset >> i & 1U) != 0) words.push_back(cube[i]);
      }
      add(std::move(words), ends);
    }
  }

  /// Words that branch at every position, so that each block of a long word is exercised.
  void every_length(std::size_t alphabet, std::initializer_list<std::size_t> only = {}) {
    for (std::size_t length = 1; length <= max_word_length; ++length) {
      if (only.size() > 0 && std::ranges::count(only, length) == 0) continue;
      Words words{random_word({.length = length, .alphabet = alphabet}, random_)};
      for (std::size_t i = 0; i < (2 * length) + alphabet; ++i) {
        std::string word = random_.pick(words);
        word[i < length ? i : length - 1 - random_.below(std::min<std::size_t>(length, 2))] =
            static_cast<char>(i % alphabet);
        words.push_back(word);
      }
      drop_duplicates(words);
      for (std::string& word : words) word = spell_out(word);
      sample({.words = std::move(words)}, 2);
    }
  }

  void every_family() {
    for (const Family& family : families()) {
      sample(generate(
                 {std::string(family.name), 2000, family.name == "random" ? 3UL : 4UL, 26, seed_}),
             4);
      sample(generate(
                 {std::string(family.name), 1000, family.name == "random" ? 6UL : 12UL, 4, seed_}),
             4);
    }
  }

  /// Connected pairs, arbitrary pairs, and ends that are one letter off the list or hold a letter
  /// that no word has.
  void sample(const Generated& dictionary, std::size_t count) {
    const Words& words = dictionary.words;
    const Oracle oracle(words);
    const auto with_last_letter = [&](std::string_view word, std::string_view letter) {
      while ((static_cast<unsigned char>(word.back()) & 0xc0U) == 0x80) word.remove_suffix(1);
      return std::string(word.substr(0, word.size() - 1)).append(letter);
    };
    Ends ends{{random_.pick(words), random_.pick(words)}};
    for (const Query& query :
         draw_queries(dictionary, oracle, oracle.components(), count, random_)) {
      ends.emplace_back(query.begin, query.end);
      if (ends.size() > 2) continue;
      ends.emplace_back(with_last_letter(query.begin, "b"), query.end);
      ends.emplace_back(with_last_letter(query.begin, "ß"), with_last_letter(query.end, "ŉ"));
    }
    add(words, ends);
  }

 private:
  using Ends = std::vector<std::pair<std::string, std::string>>;

  void add(Words words, const Ends& ends) {
    const auto shared = std::make_shared<const Words>(std::move(words));
    const Oracle oracle(*shared);
    for (const Rules rules : rules_) {
      for (const auto& [begin, end] : ends) {
        check.cases.push_back(
            {shared, {begin, end, rules, oracle.solve(begin, end, rules).length()}});
      }
    }
  }

  std::uint64_t seed_;
  Random random_;
  std::vector<Rules> rules_;
  std::size_t closed_ = 0;
};

}  // namespace

CrossCheck cross_check_cases(const StreamShape& shape, const std::vector<Rules>& rules) {
  Builder builder(shape.seed, rules);
  builder.every_subset(3, 1);
  builder.every_subset(2, 3);
  builder.every_subset(3, 2);
  builder.close_part(
      "every list that can be made from three tiny sets of words, with every pair of ends");

  for (const Rules one : rules) {
    std::ranges::move(fault_finding_cases(shape, rule_set_of({.rules = one})),
                      std::back_inserter(builder.check.cases));
  }
  builder.close_part("the cases aimed at known kinds of fault");

  for (const std::size_t alphabet : {2, 26}) builder.every_length(alphabet);
  builder.every_length(max_alphabet_size, {1, 2, 8, 9, 17, 64});
  builder.close_part(
      "words of every length up to 64, from alphabets of 2 and 26 letters, and of six lengths from "
      "one of 255");

  builder.every_family();
  builder.close_part(fmt::format("all {} generator families", families().size()));

  for (const auto& [length, words] : built_in_words().by_length)
    builder.sample({.words = words}, 2);
  builder.close_part("every word length of the built-in dictionary");
  return std::move(builder.check);
}

}  // namespace ladder
