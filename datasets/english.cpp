#include "datasets/lists/word_list.hpp"

namespace ladder {

std::string_view english_file(std::string_view name);  // Embedded by the build.

const WordList& built_in_words() {
  static const WordList list = [] {
    WordList english{.name = "the built-in dictionary"};
    for_each_line(english_file("words.txt"), [&](std::string_view word, std::size_t /*line*/) {
      english.by_length[word.size()].emplace_back(word);
    });
    return english;
  }();
  return list;
}

}  // namespace ladder
