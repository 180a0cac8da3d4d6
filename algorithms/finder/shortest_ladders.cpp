#include "algorithms/finder/shortest_ladders.hpp"

#include <algorithm>
#include <utility>

namespace ladder {
namespace {

/// A whole number of any size. Counting needs only sums, which is too little to make every user of
/// the library compile a package for.
class Count {
 public:
  explicit Count(std::uint64_t small = 0) : parts_{small} {}

  void add(const Count& other) {
    parts_.resize(std::max(parts_.size(), other.parts_.size()));
    std::uint64_t carry = 0;
    for (std::size_t at = 0; at < parts_.size(); ++at) {
      const std::uint64_t sum =
          parts_[at] + (at < other.parts_.size() ? other.parts_[at] : 0) + carry;
      parts_[at] = sum % base;
      carry = sum / base;
    }
    if (carry > 0) parts_.push_back(carry);
  }

  [[nodiscard]] std::string decimal() const {
    std::string digits = std::to_string(parts_.back());
    for (std::size_t at = parts_.size() - 1; at-- > 0;)
      digits.append(std::to_string(base + parts_[at]), 1);
    return digits;
  }

 private:
  static constexpr std::uint64_t base = 1'000'000'000'000'000'000;
  std::vector<std::uint64_t> parts_;  ///< Lowest first.
};

}  // namespace

ShortestLadders::ShortestLadders(const Routes& routes, const Route& route, std::string_view begin,
                                 std::string_view end)
    : routes_(routes), begin_(begin), end_(end), levels_(route.levels.size()) {
  const std::vector<WordId> before_end = routes.neighbours(end);
  for (std::size_t level = levels_; level-- > 0;) {
    for (const WordId word : route.levels[level]) {
      if (level + 1 == levels_ ? !std::ranges::binary_search(before_end, word)
                               : next_words(word, level).empty())
        continue;
      level_of_.emplace(word, level);
    }
  }
  second_words_ = routes.neighbours(begin);
  keep_level(second_words_, 0);
}

void ShortestLadders::keep_level(std::vector<WordId>& words, std::size_t level) const {
  std::erase_if(words, [&](WordId word) {
    const auto found = level_of_.find(word);
    return found == level_of_.end() || found->second != level;
  });
  std::ranges::sort(words, std::greater{});
}

std::vector<WordId> ShortestLadders::next_words(WordId word, std::size_t level) const {
  std::vector<WordId> words;
  routes_.graph().for_each_neighbour(word, [&](WordId next) { words.push_back(next); });
  keep_level(words, level + 1);
  return words;
}

std::string ShortestLadders::count() const {
  std::unordered_map<WordId, Count> ways;
  for (const WordId word : second_words_) ways.emplace(word, 1);
  for (std::size_t level = 0; level + 1 < levels_; ++level) {
    for (const auto& [word, count] : std::exchange(ways, {})) {
      for (const WordId next : next_words(word, level)) ways[next].add(count);
    }
  }
  Count total;
  for (const auto& [word, count] : ways) total.add(count);
  return total.decimal();
}

// Depth first, on a stack of its own: a ladder can be longer than the call stack is deep.
void ShortestLadders::for_each(const std::function<bool(const Finder::Ladder&)>& visit) const {
  Finder::Ladder ladder(levels_ + 2);
  ladder.front() = begin_;
  ladder.back() = end_;
  std::vector<std::vector<WordId>> choices{second_words_};
  while (!choices.empty()) {
    if (choices.back().empty()) {
      choices.pop_back();
      continue;
    }
    const WordId word = choices.back().back();
    choices.back().pop_back();
    ladder[choices.size()] = routes_.text(word);
    if (choices.size() < levels_) {
      choices.push_back(next_words(word, choices.size() - 1));
    } else if (!visit(ladder)) {
      return;
    }
  }
}

}  // namespace ladder
