// Off-by-ones, levels that run together, depth-first orders and loops that never end.

#include <algorithm>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

void add_small_graphs(CaseMaker& make) {
  for (int i = 0; i < 1200; ++i) {
    const std::size_t length = make.length_near(make.random.between(1, 5));
    Words words = make.dense_words(length, make.random.between(2, i < 400 ? 6 : 24));
    const std::string begin = make.random.pick(words);
    const std::string end = make.random.pick(words);
    make.add_with_any_ends(std::move(words), begin, end);
  }
}

}  // namespace

FaultKind small_graphs_kind() {
  return {.name = "small-dense-list", .shape = "a small dense list", .add_cases = add_small_graphs};
}

}  // namespace ladder
