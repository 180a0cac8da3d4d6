// The standard containers of the solvers that generate neighbours, with their work counted.
// A look-up hashes the word, and compares it once if it is there.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "algorithms/core/rules_layer.hpp"

namespace ladder {

/// Prepare O(N·L). Query O(N·A·L²): A·L candidates a word, each hashed in O(L).
inline constexpr Bounds generating_bounds{
    .prepare = {.n = 1, .l = 1}, .query = {.n = 1, .l = 2, .a = 1}, .space = {.n = 1, .l = 1}};

template <class Watch>
void count_lookup(Watch watch, Word word, bool found) {
  watch.looked_up();
  watch.hashed(word.size());
  if (found) watch.compared(word.size());
}

template <class Watch>
void count_insertion(Watch watch, Word word, bool inserted) {
  count_lookup(watch, word, !inserted);
  if (inserted) watch.copied(word.size());
}

template <class Watch>
class WordSet {
 public:
  explicit WordSet(Watch watch) : watch_(watch) {}

  void reserve(std::size_t words) { words_.reserve(words); }

  /// False if the word was there already.
  bool insert(const std::string& word) {
    const bool inserted = words_.insert(word).second;
    count_insertion(watch_, word, inserted);
    return inserted;
  }

  [[nodiscard]] bool contains(const std::string& word) const {
    const bool found = words_.contains(word);
    count_lookup(watch_, word, found);
    return found;
  }

 private:
  std::unordered_set<std::string> words_;
  [[no_unique_address]] Watch watch_;
};

/// The base of a solver that looks words up in a set of the dictionary.
template <class Watch>
class ListedWords {
 public:
  explicit ListedWords(const Setup<Watch>& setup)
      : watch_(setup.watch), alphabet_size_(setup.alphabet_size), words_(setup.watch) {
    words_.reserve(setup.words.size());
    for (WordId id = 0; id < setup.words.size(); ++id) words_.insert(std::string(setup.words[id]));
  }

  [[nodiscard]] std::optional<std::string> find(Word word) const {
    std::string copy(word);
    watch_.copied(word.size());
    return words_.contains(copy) ? std::optional(std::move(copy)) : std::nullopt;
  }

 protected:
  [[nodiscard]] Watch watch() const { return watch_; }

  /// Tries every other letter at every position, and keeps what is listed.
  [[nodiscard]] std::vector<std::string> expand(const std::string& word, int round) const {
    watch_.expand(word, round);
    std::vector<std::string> neighbours;
    std::string candidate = word;
    for_each_candidate(candidate, alphabet_size_, watch_, [&] {
      if (words_.contains(candidate)) neighbours.push_back(candidate);
    });
    watch_.copied((neighbours.size() + 1) * word.size());
    return neighbours;
  }

  /// Marks a word as visited. False if it was already.
  bool visit(WordSet<Watch>& visited, const std::string& word) const {
    if (!visited.insert(word)) return false;
    watch_.reach(word);
    return true;
  }

  [[nodiscard]] WordSet<Watch> visit_all(Ends<std::string> words) const {
    WordSet<Watch> visited(watch_);
    for (const std::string& word : words) visit(visited, word);
    return visited;
  }

  [[nodiscard]] bool is_target(const std::string& word, Ends<std::string> targets) const {
    return std::ranges::any_of(targets, [&](const std::string& target) {
      watch_.compared(word.size());
      if (word == target) watch_.meet(word);
      return word == target;
    });
  }

 private:
  [[no_unique_address]] Watch watch_;
  std::size_t alphabet_size_;
  WordSet<Watch> words_;
};

}  // namespace ladder
