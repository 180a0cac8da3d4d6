#include "bench/tasks/steps.hpp"

#include <unordered_set>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/ranges.h>

#include "datasets/mixed_oracle.hpp"

namespace ladder {

namespace {

std::string wanted_for_none(const Question& question) {
  if (question.notation.none != Notation::ends_alone) return question.notation.none;
  return fmt::format(R"(["{}","{}"])", question.query.begin, question.query.end);
}

bool is_as_wanted_for_none(std::string_view answer, const Question& question) {
  const std::string wanted = wanted_for_none(question);
  // Between neighbours, the two ends alone are the ladder.
  if (question.notation.none == Notation::ends_alone)
    return question.query.length != 2 && in_usual_case(answer, question) == wanted;
  return !wanted.empty() && with_null(answer) == wanted;
}

}  // namespace

std::string_view with_null(std::string_view answer) {
  return answer == "None" || answer == "undefined" ? "null" : answer;
}

bool finds_none(std::string_view answer, const Question& question) {
  return answer == "[]" || with_null(answer) == "null" || is_as_wanted_for_none(answer, question);
}

std::optional<std::string> fault_in_none(std::string_view answer, const Question& question) {
  if (question.query.length != 0)
    return fmt::format("it found no ladder, and there is one of {} words", question.query.length);
  if (question.notation.none.empty() || is_as_wanted_for_none(answer, question) ||
      (question.notation.takes_empty_too && answer == "[]"))
    return std::nullopt;
  return fmt::format("there is no ladder, so the answer is {}. It answered {}",
                     printable(wanted_for_none(question)), printable(answer));
}

std::string in_usual_case(std::string_view answer, const Question& question) {
  std::string text(answer);
  if (question.notation.is_any_case) boost::to_lower(text, std::locale::classic());
  return text;
}

std::string show_steps(const Words& ladder) {
  constexpr std::ptrdiff_t each_end = 8;  // The ladder then fits in two lines.
  Words shown = ladder;
  if (std::ssize(shown) > (2 * each_end) + 1)
    shown.insert(shown.erase(shown.begin() + each_end, shown.end() - each_end), "…");
  for (std::string& word : shown) word = printable(word, 70);
  return fmt::to_string(fmt::join(shown, " → "));
}

std::optional<std::string> ladder_fault(const Words& ladder, const Question& question) {
  const Query& query = question.query;
  if (ladder.front() != query.begin)
    return fmt::format(R"(starts at "{}", and not at "{}")", printable(ladder.front()),
                       query.begin);
  std::unordered_set<std::string_view> unlisted(ladder.begin(), ladder.end());
  for (const std::string& word : question.words) unlisted.erase(word);
  if (query.rules == Rules::free) unlisted.erase(query.end);
  for (std::size_t step = 1; step < ladder.size(); ++step) {
    if (!is_one_step(ladder[step - 1], ladder[step], query.edits)) {
      return fmt::format(
          R"(goes from "{}" to "{}" in step {}, which is not {})", printable(ladder[step - 1]),
          printable(ladder[step]), step,
          query.edits ? "one letter changed, added or dropped" : "a change of one letter");
    }
    if (unlisted.contains(ladder[step]))
      return fmt::format(R"(goes to "{}" in step {}, which is not listed)", printable(ladder[step]),
                         step);
  }
  if (ladder.back() != query.end)
    return fmt::format(R"(ends at "{}", and not at "{}")", printable(ladder.back()), query.end);
  if (std::ssize(ladder) == query.length) return std::nullopt;
  return fmt::format("has {} words, and a shortest one has {}", ladder.size(), query.length);
}

}  // namespace ladder
