// Wildcard buckets: "h*t" maps to the words that match it, which are all neighbours.
#pragma once

#include <unordered_map>

#include "algorithms/textbook/word_sets.hpp"

namespace ladder {

using Buckets = std::unordered_map<std::string, std::vector<WordId>>;

template <class Watch>
void for_each_pattern(Word word, Watch watch, auto visit) {
  std::string pattern(word);
  watch.copied(word.size());
  for (char& letter : pattern) {
    const char original = letter;
    letter = no_letter;
    visit(pattern);
    letter = original;
  }
}

template <class Watch>
Buckets fill_buckets(const WordTable& words, Watch watch) {
  Buckets buckets;
  for (WordId id = 0; id < words.size(); ++id) {
    for_each_pattern(words[id], watch, [&](const std::string& pattern) {
      std::vector<WordId>& bucket = buckets[pattern];
      count_insertion(watch, pattern, bucket.empty());
      bucket.push_back(id);
    });
  }
  return buckets;
}

/// Calls `connect(one, other)` once for each pair of neighbours.
template <class Watch>
void for_each_edge(const WordTable& words, Watch watch, auto connect) {
  for (const auto& [pattern, bucket] : fill_buckets(words, watch)) {
    for (std::size_t later = 1; later < bucket.size(); ++later) {
      watch.tried(later);
      for (std::size_t earlier = 0; earlier < later; ++earlier) {
        connect(bucket[earlier], bucket[later]);
      }
    }
  }
}

}  // namespace ladder
