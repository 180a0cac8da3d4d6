#pragma once

#include <algorithm>

#include "algorithms/core/flat.hpp"
#include "algorithms/core/word.hpp"

namespace ladder {

/// Words of one length, end to end in one array.
class WordTable {
 public:
  /// Readable bytes after the last word, so that any word can be loaded in whole blocks.
  static constexpr std::size_t padding = max_word_length;

  WordTable() = default;
  WordTable(std::size_t size, std::size_t length)
      : size_(static_cast<WordId>(size)), length_(length), letters_((size * length) + padding) {
    std::fill_n(letters(size_), padding, 0);
  }

  [[nodiscard]] WordId size() const { return size_; }
  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] Word operator[](WordId id) const { return {&letters_[id * length_], length_}; }
  [[nodiscard]] char* letters(WordId id) { return &letters_[id * length_]; }

 private:
  WordId size_ = 0;
  std::size_t length_ = 0;
  Flat<char> letters_;
};

}  // namespace ladder
