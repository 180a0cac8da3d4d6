// Lets a test write a solver as one function, as a judge's page has it.
#pragma once

#include "algorithms/core/lexicon.hpp"
#include "algorithms/core/solver_kind.hpp"
#include "bench/kit/slips.hpp"

namespace ladder {

class JudgeStyle final : public SolverBase {
 public:
  JudgeStyle(JudgeFunction function, const Dictionary& dictionary) : function_(function) {
    const Lexicon& lexicon = Lexicon::of(dictionary);
    for (WordId id = 0; id < lexicon.distinct().size(); ++id)
      words_.push_back(lexicon.alphabet.text(lexicon.distinct()[id]));
  }

 private:
  int answer(std::string_view begin, std::string_view end, Rules /*rules*/) override {
    return function_(std::string(begin), std::string(end), words_);
  }

  JudgeFunction function_;
  Words words_;
};

template <JudgeFunction Function>
SolverKind judge_style(std::string_view name) {
  return {.name = name,
          .prepare = [](const Dictionary& dictionary, const Resources&,
                        Observer*) -> std::unique_ptr<Solver> {
            return std::make_unique<JudgeStyle>(Function, dictionary);
          }};
}

}  // namespace ladder
