// How many words a shortest ladder has. The answer is a whole number.

#include <fmt/format.h>

#include "bench/tasks/steps.hpp"

namespace ladder {
namespace {

bool length_finds_ladder(std::string_view answer) {
  constexpr int infinity = 10'000;  // Or whatever a solver uses for it.
  const int length = parse_number<int>(answer).value_or(0);
  return length > 0 && length < infinity;
}

std::optional<std::string> fault_in_length(std::string_view answer, const Question& question) {
  const std::string right = question.notation.of(question.query.length);
  if (with_null(answer) == right) return std::nullopt;
  if (!parse_number<int>(answer) && answer != question.notation.none)
    return fmt::format("it answered {}, which is not a length", printable(answer));
  if (question.query.length == 0)
    return fmt::format("there is no ladder, so the answer is {}. It answered {}", printable(right),
                       printable(answer));
  return fmt::format("it answered {}, and the right answer is {}", printable(answer),
                     printable(right));
}

}  // namespace

AnswerForm length_form() {
  return {.name = "length",
          .meaning = "the length of a shortest ladder",
          .finds_ladder = length_finds_ladder,
          .fault = fault_in_length};
}

}  // namespace ladder
