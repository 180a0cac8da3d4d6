// A libFuzzer target for the word-list readers; docs/architecture.md has the command.

#include <cstdlib>

#include "algorithms/core/alphabet.hpp"
#include "datasets/input_error.hpp"
#include "datasets/lists/list_format.hpp"

namespace ladder {

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  const std::string_view text(bytes, size);
  // read_text lets through neither of these.
  if (!code_points(text) || text.find('\0') != std::string_view::npos) return -1;
  for (const ListFormat& format : list_formats()) {
    try {
      const WordList list = parse_word_list(text, "-", {.format = std::string(format.name)});
      for (const auto& [length, words] : list.by_length) {
        for (const std::string& word : words) {
          if (!is_word(word) || count_letters(word) != length) std::abort();
        }
      }
    } catch (const InputError&) {
      continue;  // A refusal is a right answer.
    }
  }
  return 0;
}

}  // namespace ladder
