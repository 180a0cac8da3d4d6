// A* (Hart, Nilsson and Raphael, 1968). A step changes one letter, so the letters that still differ
// from the end word never overestimate the steps left, and a word is expanded at most once.
// The heap adds a factor of log N, which the bounds leave out.

#include <queue>
#include <tuple>
#include <unordered_map>

#include "algorithms/textbook/word_sets.hpp"

namespace ladder {
namespace {

template <class Watch>
struct AStar {
  ListedWords<Watch> words;

  struct Entry {
    int estimate;  ///< Of the whole ladder through this word.
    int length;
    std::string word;

    // The heap's top is the lowest estimate, and of those the word that has come furthest.
    bool operator<(const Entry& other) const {
      return std::tie(other.estimate, length, other.word) < std::tie(estimate, other.length, word);
    }
  };

  int search(Ends<std::string> sources, Ends<std::string> targets) {
    const Watch watch = words.watch;
    std::unordered_map<std::string, int> shortest;
    std::priority_queue<Entry> open;
    const auto offer = [&](const std::string& word, int length) {
      const auto [known, is_new] = shortest.try_emplace(word, length);
      count_insertion(watch, word, is_new);
      if (is_new) watch.reach(word);
      if (!is_new && known->second <= length) return;
      known->second = length;
      watch.copied(word.size());
      open.push({length + steps_at_least(word, targets), length, word});
    };

    for (const std::string& source : sources) offer(source, 1);
    while (!open.empty()) {
      const auto [estimate, length, word] = open.top();
      open.pop();
      watch.copied(word.size());
      if (words.is_one_of(word, targets)) return length;
      count_lookup(watch, word, true);
      if (length > shortest.at(word)) continue;  // A shorter way here was found meanwhile.
      for (const std::string& next : words.neighbours(word, estimate)) offer(next, length + 1);
    }
    return no_ladder;
  }

  [[nodiscard]] int steps_at_least(Word word, Ends<std::string> targets) const {
    int fewest = max_word_length;
    for (const std::string& target : targets) {
      int differing = 0;
      for (std::size_t i = 0; i < word.size(); ++i) differing += word[i] != target[i] ? 1 : 0;
      words.watch.compared(word.size());
      fewest = std::min(fewest, differing);
    }
    return fewest;
  }
};

}  // namespace

SolverKind a_star_solver() {
  return {.name = "a-star",
          .idea = "letters still to change as the estimate",
          .bounds = generating_bounds,
          .prepare = prepare<AStar>};
}

}  // namespace ladder
