#include "algorithms/facts/ladders.hpp"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

// GCC 12 sees an overlap that cannot happen where this header assigns "0" to a string.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wrestrict"
#endif
#include <boost/multiprecision/cpp_int.hpp>

#include "algorithms/core/blocks.hpp"

namespace ladder {

std::vector<WordId> listed_around(const WordTable& words, const Alphabet& alphabet,
                                  std::string_view text) {
  Spelling spelling{};
  if (words.size() == 0 || !alphabet.spell(text, words.length(), spelling)) return {};
  const Word word(spelling.data(), words.length());
  const Blocks blocks(words.length());
  std::vector<WordId> around;
  for (WordId id = 0; id < words.size(); ++id) {
    if (blocks.equal(word, words[id]) || blocks.one_letter_apart(word, words[id])) {
      around.push_back(id);
    }
  }
  return around;
}

ShortestLadders::ShortestLadders(const Dictionary& dictionary, std::string begin, std::string end,
                                 int length)
    : dictionary_(dictionary),
      alphabet_(Lexicon::of(dictionary).alphabet),
      begin_(std::move(begin)),
      end_(std::move(end)),
      length_(length),
      graph_(Lexicon::of(dictionary).words, alphabet_.size()),
      from_end_(graph_) {
  if (length_ <= 2) return;
  from_end_.run(listed_around(graph_.words(), alphabet_, end_));
  for (const WordId word : listed_around(graph_.words(), alphabet_, begin_)) {
    if (from_end_.steps(word) == length_ - 3) second_words_.push_back(word);
  }
  if (second_words_.empty()) throw std::logic_error("no ladder has the length that was found");
  std::ranges::reverse(second_words_);
}

std::vector<WordId> ShortestLadders::next_words(WordId word) const {
  std::vector<WordId> nearer;
  graph_.for_each_neighbour(word, [&](WordId next) {
    if (from_end_.steps(next) == from_end_.steps(word) - 1) nearer.push_back(next);
  });
  std::ranges::sort(nearer, std::greater{});
  return nearer;
}

std::string ShortestLadders::count() const {
  if (length_ <= 2) return length_ == no_ladder ? "0" : "1";
  using Count = boost::multiprecision::cpp_int;
  std::unordered_map<WordId, Count> ways;
  for (const WordId word : second_words_) ways[word] = 1;
  for (int steps_left = length_ - 3; steps_left > 0; --steps_left) {
    for (const auto& [word, count] : std::exchange(ways, {})) {
      for (const WordId next : next_words(word)) ways[next] += count;
    }
  }
  Count total = 0;
  for (const auto& [word, count] : ways) total += count;
  return total.str();
}

void ShortestLadders::for_each(std::uint64_t limit,
                               const std::function<void(const Ladder&)>& visit) const {
  if (length_ == no_ladder || limit == 0) return;
  Ladder ladder(static_cast<std::size_t>(length_), begin_);
  ladder.back() = end_;
  if (length_ <= 2) {
    visit(ladder);
    return;
  }
  // Depth first, on a stack of its own: a ladder can be longer than the call stack is deep.
  std::vector<std::vector<WordId>> choices{second_words_};
  while (!choices.empty() && limit > 0) {
    if (choices.back().empty()) {
      choices.pop_back();
      continue;
    }
    const WordId word = choices.back().back();
    choices.back().pop_back();
    ladder[choices.size()] = alphabet_.text(graph_.words()[word]);
    if (from_end_.steps(word) > 0) {
      choices.push_back(next_words(word));
    } else {
      visit(ladder);
      --limit;
    }
  }
}

ShortestLadders::Ladder ShortestLadders::first() const {
  Ladder first;
  for_each(1, [&](const Ladder& ladder) { first = ladder; });
  return first;
}

std::size_t ShortestLadders::reachable_from(std::string_view word) const {
  return Sweep(graph_).run(listed_around(graph_.words(), alphabet_, word)).size();
}

}  // namespace ladder
