// Words that are the same number once read in a usual base and cut to 32 bits.

#include <algorithm>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

std::string reversed(const std::string& word) { return {word.rbegin(), word.rend()}; }

void add_hash_collisions(CaseMaker& make) {
  const std::size_t length = std::min<std::size_t>(make.shape.max_length, 10);
  for (const std::uint64_t base : {26, 27, 31, 32, 33, 37}) {
    for (int found = 0, tries = 0; found < 4 && tries < 5000; ++tries) {
      const std::string word = make.any_word(length);
      std::uint64_t value = 0;
      for (const char letter : word) value = (value * base) + static_cast<unsigned char>(letter);
      value += make.random.between(1, 1000) << 32U;
      std::string twin = word;
      bool spelled = true;
      for (std::size_t position = length; position-- > 0; value /= base) {
        twin[position] = static_cast<char>(value % base);
        spelled = spelled && value % base < make.shape.alphabet;
      }
      if (!spelled || value != 0) continue;
      ++found;
      make.add_gap(make.changed(word, make.random.below(length)), twin);
      make.add_gap(reversed(make.changed(word, make.random.below(length))), reversed(twin));
    }
  }
}

}  // namespace

FaultKind hash_collisions_kind() {
  return {.name = "hash-collisions",
          .shape = "words whose hashes collide",
          .add_cases = add_hash_collisions};
}

}  // namespace ladder
