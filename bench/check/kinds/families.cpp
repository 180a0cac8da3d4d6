// Whatever only shows on lists of real size and shape, including those with no ladder.

#include <algorithm>

#include "bench/check/case_maker.hpp"
#include "datasets/families/family.hpp"

namespace ladder {
namespace {

void add_families(CaseMaker& make) {
  for (const Family& family : families()) {
    for (const std::size_t count : {60UL, 60UL, 60UL, 300UL, make.shape.max_words / 4}) {
      const auto drawn = make.from_family(
          family.name, count, make.length_near(count < 100 ? make.random.between(3, 10) : 4));
      if (!drawn) continue;
      const Words& words = drawn->words;
      const bool has_ends = !drawn->begins.empty() && !drawn->ends.empty();
      std::string begin =
          has_ends ? words[make.random.pick(drawn->begins)] : make.random.pick(words);
      std::string end = has_ends ? words[make.random.pick(drawn->ends)] : make.random.pick(words);
      if (make.random.one_in(2)) std::swap(begin, end);
      make.add(words, begin, end);
    }
  }
  if (const auto drawn = make.from_family("english", make.shape.max_words, make.length_near(4))) {
    make.add(drawn->words, drawn->words[0], drawn->words.back());
  }
  // The most that the task allows, in the shape on which a search from either end visits every
  // word.
  if (const auto drawn = make.from_family("barbell", make.shape.max_words, make.shape.max_length)) {
    if (!drawn->begins.empty() && !drawn->ends.empty())
      make.emit(drawn->words, drawn->words[drawn->begins.front()],
                drawn->words[drawn->ends.front()]);
  }
}

}  // namespace

FaultKind families_kind() {
  return {.name = "realistic-list", .shape = realistic_lists, .add_cases = add_families};
}

}  // namespace ladder
