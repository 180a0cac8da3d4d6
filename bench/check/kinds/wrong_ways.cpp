// Greedy searches, by design: the shortest ladder spoils several right letters and mends them
// again, while one that is a step longer stays within two letters of the end all the way.

#include <algorithm>
#include <numeric>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

void add_wrong_ways(CaseMaker& make) {
  for (std::size_t length = 3; length <= make.shape.max_length; ++length) {
    std::vector<std::size_t> positions(length);
    std::iota(positions.begin(), positions.end(), 0);
    make.random.shuffle(positions);
    const std::string begin = make.any_word(length);
    Words words{begin};
    const auto step = [&](std::size_t position, char letter) {
      words.push_back(words.back());
      words.back()[position] = letter;
    };
    for (std::size_t turn = 0; turn < (2 * length) - 1; ++turn) {
      const std::size_t position = positions[turn % 2];
      step(position, make.letter_after(words.back()[position], 1));
    }
    const std::string end = words.back();
    const auto spoiled = std::span(positions).subspan(2);
    words.push_back(begin);
    for (const std::size_t position : spoiled)
      step(position, make.changed(begin, position)[position]);
    for (const std::size_t position : std::span(positions).first(2)) step(position, end[position]);
    for (const std::size_t position : spoiled) step(position, end[position]);
    make.add(std::move(words), begin, end);
  }
}

}  // namespace

FaultKind wrong_ways_kind() {
  return {.name = "wrong-way",
          .shape = "a ladder that must first spoil right letters",
          .add_cases = add_wrong_ways};
}

}  // namespace ladder
