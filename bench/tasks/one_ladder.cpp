// Any one shortest ladder, as a list of its words.

#include <fmt/format.h>

#include "bench/tasks/steps.hpp"
#include "datasets/json_strings.hpp"

namespace ladder {
namespace {

bool one_ladder_finds_ladder(std::string_view answer) {
  return !json_strings(answer).value_or(Words{}).empty();
}

std::optional<std::string> fault_in_one_ladder(std::string_view answer, const Question& question) {
  if (finds_none(answer, question)) return fault_in_none(answer, question);
  const std::optional<Words> ladder = json_strings(in_usual_case(answer, question));
  if (!ladder || ladder->empty())
    return fmt::format("it answered {}, which is not a list of words", printable(answer));

  const auto why = ladder_fault(*ladder, question);
  return why ? std::optional("its ladder " + *why) : std::nullopt;
}

}  // namespace

AnswerForm one_ladder_form() {
  return {.name = "ladder",
          .meaning = "one shortest ladder",
          .holds = AnswerForm::Holds::ladder,
          .finds_ladder = one_ladder_finds_ladder,
          .fault = fault_in_one_ladder};
}

}  // namespace ladder
