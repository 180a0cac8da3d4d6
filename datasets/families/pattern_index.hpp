#pragma once

#include <utility>

#include "algorithms/core/word.hpp"
#include "datasets/text.hpp"

namespace ladder {

/// Finds the words that match a word at all positions but one. It is a chained hash table of places
/// in the list, so it takes about 10 bytes a letter and spells out no pattern.
class PatternIndex {
 public:
  explicit PatternIndex(const Words& words) : words_(words) {}

  /// Calls `visit(place)`, latest first.
  void for_each_match(std::string_view word, std::size_t position, auto visit) const {
    for (WordId place = first_[slot(word, position)]; place != no_word;
         place = next_[(place * word.size()) + position]) {
      const std::string_view other = words_[place];
      if (other.substr(0, position) == word.substr(0, position) &&
          other.substr(position + 1) == word.substr(position + 1))
        visit(place);
    }
  }

  /// Call it after a word is added to the list.
  void add_last() {
    const bool is_full = words_.size() > slots_;
    if (is_full) {
      slots_ *= 2;
      first_.assign(slots_ * words_.back().size(), no_word);
      next_.clear();
    }
    for (auto place = static_cast<WordId>(is_full ? 0 : words_.size() - 1); place < words_.size();
         ++place) {
      for (std::size_t position = 0; position < words_[place].size(); ++position)
        next_.push_back(std::exchange(first_[slot(words_[place], position)], place));
    }
  }

  /// Call it before the list's last word is removed.
  void remove_last() {
    for (std::size_t position = words_.back().size(); position-- > 0; next_.pop_back())
      first_[slot(words_.back(), position)] = next_.back();
  }

 private:
  [[nodiscard]] std::size_t slot(std::string_view word, std::size_t position) const {
    const std::hash<std::string_view> hash;
    return (position * slots_) +
           ((hash(word.substr(0, position)) + (3 * hash(word.substr(position + 1)))) &
            (slots_ - 1));
  }

  const Words& words_;
  std::size_t slots_ = 1;  ///< For each position.
  std::vector<WordId> first_ = std::vector<WordId>(max_word_length, no_word);
  std::vector<WordId> next_;
};

}  // namespace ladder
