// Words that a language gives a meaning to. In JavaScript every object and array seems to hold some
// of them, and elsewhere they pass for a number, or for the mark that ends a level.

#include <algorithm>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

constexpr std::string_view special_names =
    // Members of JavaScript's objects, arrays, maps and functions.
    "at map pop push keys fill find flat join some sort with every shift slice length filter "
    "reduce concat values splice entries reverse unshift includes constructor get set has add size "
    "clear delete name call bind apply prototype "
    // Values and marks.
    "null nil none nan inf true false undefined infinity end eof quit exit "
    // Python's keywords, and members of its dict.
    "if in is def self class items copy update";

void add_special_names(CaseMaker& make) {
  if (make.shape.alphabet < 26) return;
  for (std::string_view rest = special_names; !rest.empty();) {
    std::string name(take_field(rest));
    if (name.size() > make.shape.max_length) continue;
    std::ranges::transform(name, name.begin(),
                           [](char letter) { return static_cast<char>(letter - 'a'); });
    const std::string before = make.changed(name, 0);
    const std::string after = make.changed(name, name.size() - 1);
    const std::string last = make.changed(after, 0);
    make.add({before, name, after}, before, after);
    make.add({before, after, make.changed(after, name.size() - 1)}, before, after);  // Not listed.
    make.add({name, after, last}, name, last);
    make.add({name, after, last}, last, name);
  }
}

}  // namespace

FaultKind special_names_kind() {
  return {.name = "special-names",
          .shape = "words that mean something in a language, such as map or null",
          .add_cases = add_special_names};
}

}  // namespace ladder
