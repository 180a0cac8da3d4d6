#include "bench/cli/inputs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "bench/cli/console.hpp"
#include "bench/system/units.hpp"

namespace ladder {

WordList load_words(const WordsArguments& arguments) {
  if (arguments.file.empty()) return built_in_words();
  WordList list = read_word_list(arguments.file, arguments.options);
  note(list.note);
  return list;
}

Pair load_pair(const PairArguments& arguments) {
  const std::string begin = typed_word(arguments.begin, "the begin word");
  const std::string end = typed_word(arguments.end, "the end word");
  const Rules rules = parse_rules(arguments.rules);
  const WordList list = load_words(arguments.words);
  return {begin, end, rules, list.dictionary(count_letters(begin)),
          std::ranges::count(list.of_length(count_letters(end)), end) > 0};
}

std::string why_no_ladder(const Pair& pair, const ShortestLadders& ladders) {
  if (count_letters(pair.begin) != count_letters(pair.end)) {
    return fmt::format("the words have different lengths, {} and {} letters",
                       count_letters(pair.begin), count_letters(pair.end));
  }
  if (pair.rules == Rules::listed && !pair.end_is_listed) {
    return fmt::format("the end word \"{}\" is not listed; --rules free allows that", pair.end);
  }
  const auto size = [&](const std::string& word) {
    return show_count(static_cast<double>(ladders.reachable_from(word)));
  };
  return fmt::format(
      R"(the ends are in separate components: {} listed word(s) with "{}", and {} with "{}")",
      size(pair.begin), pair.begin, size(pair.end), pair.end);
}

}  // namespace ladder
