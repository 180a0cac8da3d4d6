// What the solvers that number their words share: the numbering, and the search over numbers.
#pragma once

#include <queue>
#include <unordered_map>

#include "algorithms/textbook/word_sets.hpp"

namespace ladder {

/// The dictionary as a hash map from each word to its number.
template <class Watch>
class NumberedWords {
 public:
  explicit NumberedWords(const Setup<Watch>& setup) : table(setup.words), watch(setup.watch) {
    ids_.reserve(table.size());
    watch.cleared(table.size());
    for (WordId id = 0; id < table.size(); ++id) {
      ids_.emplace(table[id], id);
      count_insertion(watch, table[id], true);
    }
  }

  [[nodiscard]] std::optional<WordId> find(Word word) const {
    const auto found = ids_.find(std::string(word));
    watch.copied(word.size());
    count_lookup(watch, word, found != ids_.end());
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
  }

  const WordTable& table;
  [[no_unique_address]] const Watch watch;

 private:
  std::unordered_map<std::string, WordId> ids_;
};

/// Calls `connect(one, other)` for each pair of neighbours, found by comparing all pairs.
template <class Watch>
void compare_all_pairs(const WordTable& words, Watch watch, auto connect) {
  for (WordId one = 0; one < words.size(); ++one) {
    const Word word = words[one];
    for (WordId other = 0; other < one; ++other) {
      if (one_letter_apart(word, words[other], watch)) connect(one, other);
    }
  }
}

/// Breadth-first search, where `for_each_neighbour(id, visit)` is all that differs.
template <class Watch>
int breadth_first(const WordTable& words, Ends<WordId> sources, Ends<WordId> targets, Watch watch,
                  auto for_each_neighbour) {
  std::vector<int> lengths(words.size(), no_ladder);
  watch.cleared(lengths.size());
  std::queue<WordId> queue;
  int found = no_ladder;
  const auto visit = [&](WordId id, int length) {
    if (lengths[id] != no_ladder) return;
    lengths[id] = length;
    queue.push(id);
    watch.reach(words[id]);
    if (std::ranges::find(targets, id) == targets.end()) return;
    watch.meet(words[id]);
    found = length;
  };

  for (const WordId source : sources) visit(source, 1);
  for (; found == no_ladder && !queue.empty(); queue.pop()) {
    const WordId id = queue.front();
    const int length = lengths[id];
    watch.expand(words[id], length);
    for_each_neighbour(id, [&](WordId next) { visit(next, length + 1); });
  }
  return found;
}

}  // namespace ladder
