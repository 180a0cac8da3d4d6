#include <fmt/format.h>

#include "bench/report/check/check_report.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/searches.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

std::string counterexample_text(const Counterexample& example, const CheckResult& result) {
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
  line("rules", std::string(to_string(result.rules.value_or(rule_set_of(last.query)))));
  if (example.got) line("answered", printable(*example.got, 200));
  const int oracle = static_cast<int>(example.ladder.size());
  const std::string ladder =
      oracle > 40 ? some_of(example.ladder, 40) : ladder_text(example.ladder);
  const std::string right =
      (result.form == length_form().name ? fmt::format("{}: ", result.notation.of(oracle))
                                         : (oracle == 0 ? "" : "for example ")) +
      (oracle == 0 ? "there is no ladder" : ladder);
  line("expected", oracle == last.query.length
                       ? right
                       : fmt::format("{} by the file, but the oracle finds {}",
                                     result.notation.of(last.query.length), right));
  return text + replay;
}

}  // namespace

std::string check_explanation(const CheckResult& result) {
  std::string text = indented(result.outcome.detail);
  for (const std::string& note : result.notes) text += wrapped("  " + note, 2);
  return result.counterexample ? text + counterexample_text(*result.counterexample, result) : text;
}

std::vector<TestCase> check_tests(const std::vector<CheckResult>& checks) {
  std::vector<TestCase> tests;
  for (const CheckResult& result : checks) {
    const Status status = result.outcome.status;
    const auto unless_ok = status == Status::unjudged ? TestCase::error : TestCase::failure;
    tests.push_back({result.name, result.outcome.ok() ? TestCase::passed : unless_ok,
                     std::string(to_string(status)), check_explanation(result), result.seconds});
  }
  return tests;
}

std::string check_text(const std::vector<CheckResult>& checks) {
  std::vector<Row> rows{{"solver", "status", "task", "problem", "rules", "cases"}};
  std::string explanations;
  for (const CheckResult& result : checks) {
    const std::string status(to_string(result.outcome.status));
    rows.push_back({result.name, status, result.task.empty() ? "-" : printable(result.task),
                    std::string(result.form),
                    std::string(result.rules ? to_string(*result.rules) : "both"),
                    show_count(static_cast<double>(result.cases))});
    if (const std::string explanation = check_explanation(result); !explanation.empty()) {
      explanations += fmt::format("\n{}: {}\n{}", result.name, status, explanation);
    }
  }
  return table(rows, 5) + explanations;
}

}  // namespace ladder
