// Every shortest ladder, as a list of lists of words: none missing and none repeated.

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "bench/tasks/steps.hpp"
#include "datasets/json_strings.hpp"
#include "datasets/mixed_oracle.hpp"

namespace ladder {
namespace {

bool all_ladders_finds_ladder(std::string_view answer) { return answer.starts_with("[["); }

std::optional<std::string> fault_in_all_ladders(std::string_view answer, const Question& question) {
  if (finds_none(answer, question)) return fault_in_none(answer, question);
  const auto ladders = json_string_lists(in_usual_case(answer, question));
  if (!ladders || std::ranges::any_of(*ladders, &Words::empty))
    return fmt::format("it answered {}, which is not a list of ladders", printable(answer));
  std::set<Words> given;
  for (const Words& ladder : *ladders) {
    auto why = ladder_fault(ladder, question);
    if (!why && !given.insert(ladder).second) why = "is given twice";
    if (why) return fmt::format("its ladder {} {}", show_steps(ladder), *why);
  }
  // Its ladders are all right. So listing one more than it gave must turn up a missing one.
  const Query& query = question.query;
  const Words alike = words_as_long_as(query.begin, question.words);
  for (const Words& ladder :
       Oracle(alike).shortest_ladders(query.begin, query.end, query.rules, given.size() + 1)) {
    if (!given.contains(ladder)) return fmt::format("the ladder {} is missing", show_steps(ladder));
  }
  if (question.notation.is_sorted && !std::ranges::is_sorted(*ladders))
    return "it has all the ladders, but not in alphabetical order";
  return std::nullopt;
}

bool is_fair(const Question& question) {
  const Query& query = question.query;
  if (query.edits) return false;  // The oracle lists all ladders only by changes.
  const Words alike = words_as_long_as(query.begin, question.words);
  return Oracle(alike)
             .shortest_ladders(query.begin, query.end, query.rules, most_ladders + 1)
             .size() <= most_ladders;
}

}  // namespace

AnswerForm all_ladders_form() {
  return {.name = "all-ladders",
          .meaning = "all shortest ladders",
          .holds = AnswerForm::Holds::ladders,
          .finds_ladder = all_ladders_finds_ladder,
          .fault = fault_in_all_ladders,
          .is_fair = is_fair};
}

}  // namespace ladder
