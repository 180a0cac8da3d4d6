// The standard containers of the solvers that generate neighbours, with their work counted.
// A look-up hashes the word, and compares it once if it is there.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "algorithms/core/filtered_set.hpp"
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

  void reserve(std::size_t words) {
    words_.reserve(words);
    watch_.cleared(words);
  }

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
  // A search that is counted or explained is never timed, and its counts are the same with either.
  std::conditional_t<Watch::on, FilteredSet, std::unordered_set<std::string>> words_;
  [[no_unique_address]] Watch watch_;
};

/// The words that a search has reached.
template <class Watch>
class Visited {
 public:
  Visited(Ends<std::string> sources, Watch watch) : words_(watch), watch_(watch) {
    for (const std::string& source : sources) insert(source);
  }

  /// False if the word was visited already.
  bool insert(const std::string& word) {
    if (!words_.insert(word)) return false;
    watch_.reach(word);
    return true;
  }

  [[nodiscard]] bool contains(const std::string& word) const { return words_.contains(word); }

 private:
  WordSet<Watch> words_;
  [[no_unique_address]] Watch watch_;
};

/// The dictionary as a set.
template <class Watch>
class ListedWords {
 public:
  static constexpr bool takes_repeats = true;

  // NOLINTNEXTLINE(google-explicit-constructor): a solver that has only this needs no constructor.
  ListedWords(const Setup<Watch>& setup)
      : watch(setup.watch), alphabet_size_(setup.alphabet_size), words_(setup.watch) {
    // Most candidates are absent, and an empty bucket turns one away soonest. A tutorial's set is
    // about half full, since it grows by doubling and loses each word that is visited. So is this.
    words_.reserve(2 * setup.words.size());
    for (WordId id = 0; id < setup.words.size(); ++id) words_.insert(std::string(setup.words[id]));
  }

  [[nodiscard]] std::optional<std::string> find(Word word) const {
    std::string copy(word);
    watch.copied(word.size());
    return words_.contains(copy) ? std::optional(std::move(copy)) : std::nullopt;
  }

  /// Tries every other letter at every position, and keeps what is listed. `explain` shows the
  /// words of one `level` as one step.
  [[nodiscard]] std::vector<std::string> neighbours(const std::string& word, int level) const {
    watch.expand(word, level);
    std::vector<std::string> listed;
    std::string candidate = word;
    for_each_candidate(candidate, alphabet_size_, watch, [&] {
      if (words_.contains(candidate)) listed.push_back(candidate);
    });
    watch.copied((listed.size() + 1) * word.size());
    return listed;
  }

  [[nodiscard]] bool is_one_of(const std::string& word, Ends<std::string> targets) const {
    return std::ranges::any_of(targets, [&](const std::string& target) {
      watch.compared(word.size());
      if (word == target) watch.meet(word);
      return word == target;
    });
  }

  [[no_unique_address]] const Watch watch;

 private:
  std::size_t alphabet_size_;
  WordSet<Watch> words_;
};

}  // namespace ladder
