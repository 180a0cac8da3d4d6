// Greedy searches, pruning and estimates that overshoot: ladders that must first move away.

#include <algorithm>
#include <numeric>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

std::vector<int> levels_from(const Words& codes, const std::string& begin) {
  const Words words = spelled(codes);
  return Oracle(words).solve(spell_out(begin), spell_out(begin), Rules::free).levels;
}

void add_detours(CaseMaker& make) {
  for (std::size_t i = 0; i < 240; ++i) {
    Words words = make.dense_words(1 + (i % make.shape.max_length),
                                   make.random.between(20, i % 8 == 0 ? 200 : 60));
    const std::string begin = make.random.pick(words);
    const std::vector<int> levels = levels_from(words, begin);
    const auto detour = [&](std::size_t place) {
      return std::inner_product(begin.begin(), begin.end(), words[place].begin(), 2 * levels[place],
                                std::minus{}, std::not_equal_to{});
    };
    std::size_t end = make.random.below(words.size());
    for (int rival = 0; rival < 8; ++rival)
      end = std::ranges::max(end, make.random.below(words.size()), {}, detour);
    make.add(words, begin, words[end]);
  }
}

}  // namespace

FaultKind detours_kind() {
  return {.name = "detour",
          .shape = "a dense list, with a ladder that must first move away",
          .add_cases = add_detours};
}

}  // namespace ladder
