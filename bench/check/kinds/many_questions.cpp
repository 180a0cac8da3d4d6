// A prepared solver that one query leaves unfit for the next.

#include <algorithm>

#include "bench/check/case_maker.hpp"

namespace ladder {
namespace {

void add_many_questions(CaseMaker& make) {
  for (int i = 0; i < 24; ++i) {
    const std::size_t length = make.length_near(make.random.between(2, 4));
    const auto words = std::make_shared<const Words>(
        spelled(make.dense_words(length, make.random.between(4, 30))));
    const Oracle oracle(*words);
    for (int question = 0; question < 8 && words->size() <= make.shape.max_words; ++question) {
      Query query{make.random.pick(*words), make.random.pick(*words), make.rules};
      if (make.random.one_in(4)) query.begin = spell_out(make.any_word(length));
      query.length = oracle.solve(query.begin, query.end, make.rules).length();
      if (query.begin != query.end) make.cases.push_back({words, std::move(query)});
    }
  }
}

}  // namespace

FaultKind many_questions_kind() {
  return {.name = "shared-list",
          .shape = "several queries on one small list",
          .add_cases = add_many_questions};
}

}  // namespace ladder
