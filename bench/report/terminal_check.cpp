#include <fmt/format.h>

#include "bench/report/layout.hpp"
#include "bench/report/searches.hpp"
#include "bench/report/terminal.hpp"
#include "bench/system/units.hpp"

namespace ladder {
namespace {

std::string counterexample_text(const Counterexample& example, const Grade& grade) {
  const Case& last = example.cases.back();
  std::string text;
  const auto line = [&](std::string_view label, const std::string& value) {
    text += wrapped(fmt::format("  {:<10}{}", label, value), 12);
  };
  std::string replay = example.replay.empty()
                           ? ""
                           : fmt::format("  {:<10}{}\n", "replay", printable(example.replay, 5000));
  if (example.too_costly) return replay;
  if (example.cases.size() > 1)
    line("after", show_count(example.cases.size() - 1, "earlier case") + ", saved with it");
  line("begin", last.query.begin);
  line("end", last.query.end);
  line("words", last.words->empty() ? "(none)" : some_of(*last.words, 40));
  line("rules", std::string(to_string(last.query.rules)));
  if (example.got) line("answered", printable(*example.got, 200));
  const int oracle = static_cast<int>(example.ladder.size());
  const std::string ladder =
      oracle > 40 ? some_of(example.ladder, 40) : ladder_text(example.ladder);
  const std::string right =
      (grade.problem == problems().front().name ? fmt::format("{}: ", grade.counting.of(oracle))
                                                : (oracle == 0 ? "" : "for example ")) +
      (oracle == 0 ? "there is no ladder" : ladder);
  line("expected", oracle == last.query.length
                       ? right
                       : fmt::format("{} by the file, but the oracle finds {}",
                                     grade.counting.of(last.query.length), right));
  return text + replay;
}

}  // namespace

std::string grade_explanation(const Grade& grade) {
  std::string text = indented(grade.outcome.detail);
  for (const std::string& note : grade.notes) text += wrapped("  " + note, 2);
  return grade.counterexample ? text + counterexample_text(*grade.counterexample, grade) : text;
}

std::vector<TestCase> check_tests(const std::vector<Grade>& grades) {
  std::vector<TestCase> tests;
  for (const Grade& grade : grades) {
    const Status status = grade.outcome.status;
    const auto unless_ok = status == Status::unjudged ? TestCase::error : TestCase::failure;
    tests.push_back({grade.name, grade.outcome.ok() ? TestCase::passed : unless_ok,
                     std::string(to_string(status)), grade_explanation(grade), grade.seconds});
  }
  return tests;
}

std::string check_text(const std::vector<Grade>& grades) {
  std::vector<Row> rows{{"solver", "status", "problem", "rules", "cases"}};
  std::string explanations;
  for (const Grade& grade : grades) {
    const std::string status(to_string(grade.outcome.status));
    rows.push_back({grade.name, status, std::string(grade.problem),
                    std::string(grade.rules ? to_string(*grade.rules) : "both"),
                    show_count(static_cast<double>(grade.cases))});
    if (const std::string explanation = grade_explanation(grade); !explanation.empty()) {
      explanations += fmt::format("\n{}: {}\n{}", grade.name, status, explanation);
    }
  }
  return table(rows, 4) + explanations;
}

}  // namespace ladder
