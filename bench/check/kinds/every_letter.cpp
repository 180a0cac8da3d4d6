// Loops over letters or positions that stop short. The letter is needed from either end.

#include <algorithm>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

void add_every_letter(CaseMaker& make) {
  const auto needing = [&](std::size_t length, std::size_t position, std::size_t letter) {
    std::string middle = make.any_word(length);
    middle[position] = static_cast<char>(letter);
    if (length == 1) return make.add({middle}, make.changed(middle, 0), middle);
    const std::string next =
        make.changed(middle, (position + make.random.between(1, length - 1)) % length);
    const std::string end = make.changed(next, position);
    make.add({middle, next, end}, make.changed(middle, position), end);
  };
  for (std::size_t position = 0; position < make.shape.max_length; ++position) {
    for (std::size_t letter = 0; letter < make.shape.alphabet; ++letter) {
      needing(make.shape.max_length, position, letter);
      needing(position + 1, make.random.below(position + 1), letter);
    }
    for (std::size_t length = position + 1; length <= make.shape.max_length; ++length) {
      needing(length, position, make.random.below(make.shape.alphabet));
    }
  }
}

}  // namespace

FaultKind every_letter_kind() {
  return {.name = "every-letter", .shape = "a list of three words", .add_cases = add_every_letter};
}

}  // namespace ladder
