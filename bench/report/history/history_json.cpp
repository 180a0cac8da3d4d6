// A solver's history, for programs.
#include "bench/report/compare/comparison_report.hpp"
#include "bench/report/history/history_report.hpp"
#include "bench/report/sentences.hpp"

namespace ladder {
namespace {

Json figures_json(const Comparison& comparison) {
  return array_of(comparison.figures,
                  [&](const Figure& figure) { return figure_json(figure, comparison); });
}

std::string explanation_if_failed(const Revision& revision) {
  return revision.outcome.ok() ? "" : revision.explanation;
}

Json revision_json(const Revision& revision, const History& history) {
  return {{"commit", revision.commit},
          {"date", revision.date},
          {"subject", revision.subject},
          {"status", to_string(revision.outcome.status)},
          {"result", revision_result(revision)},
          {"fails", history.fails(revision)},
          {"why_undecided", why_open(revision, history)},
          {"against", revision.base ? Json(history.revisions[*revision.base].commit) : Json()},
          {"ratio", value_json(lead_ratio(revision))},
          {"interval", interval_json(lead_ratio(revision))},
          {"verdict", revision.base ? Json(to_string(revision.verdict())) : Json()},
          {"cells", revision.base ? figures_json(revision.comparison) : Json::array()},
          {"explanation", explanation_if_failed(revision)}};
}

}  // namespace

Json history_json(const History& history) {
  const auto creep_json = [&](const Creep& creep) {
    return Json{{"from", history.revisions[creep.from].commit},
                {"to", history.revisions[creep.to].commit},
                {"cells", figures_json(creep.comparison)}};
  };
  Words caveats;
  if (const auto busy = busy_sentence(history.lost_share)) caveats.push_back(*busy);
  return {
      {"findings", history_findings(history)},
      {"caveats", caveats},
      {"revisions", array_of(history.in_range(),
                             [&](const Revision* one) { return revision_json(*one, history); })},
      {"undecided", history.open_count()},
      {"creeps", array_of(history.creeps, creep_json)}};
}

std::vector<TestCase> history_tests(const History& history) {
  std::vector<TestCase> tests;
  for (const Revision* revision : history.in_range()) {
    TestCase test{revision->commit, TestCase::passed, revision_result(*revision),
                  explanation_if_failed(*revision)};
    if (revision->outcome.status == Status::build) test.result = TestCase::skipped;
    if (history.leaves_open(*revision)) test.result = TestCase::error;
    if (history.fails(*revision)) test.result = TestCase::failure;
    tests.push_back(std::move(test));
  }
  if (history.open_count() > 0 &&
      std::ranges::count(tests, TestCase::error, &TestCase::result) == 0)
    tests.push_back({"every commit was judged", TestCase::error, "undecided"});
  tests.push_back(
      {"no creep", history.creeps.empty() ? TestCase::passed : TestCase::failure, "slower"});
  return tests;
}

}  // namespace ladder
