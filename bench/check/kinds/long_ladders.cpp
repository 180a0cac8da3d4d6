// Narrow counters, depth limits, recursion, and relaxations that stop after a few passes.

#include <algorithm>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

void add_long_ladders(CaseMaker& make) {
  for (const std::size_t count :
       {12UL, 40UL, 70UL, 140UL, 300UL, 600UL, 1100UL, make.shape.max_words}) {
    const auto chain = make.from_family(
        "chain", count, make.length_near(count < 1000 ? make.random.between(4, 10) : 5));
    if (!chain) continue;
    const Words& words = chain->words;
    make.add(words, words.front(), words.back());
    if (count > 600) continue;
    make.emit(words, words.back(), words.front());
    Words broken = words;
    broken.erase(broken.begin() + (std::ssize(broken) * 2 / 3));
    make.add(broken, words.front(), words.back());
  }
}

}  // namespace

FaultKind long_ladders_kind() {
  return {.name = "long-ladder",
          .shape = "one long ladder with no branches",
          .add_cases = add_long_ladders};
}

}  // namespace ladder
