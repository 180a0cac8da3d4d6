#include <set>

#include <nlohmann/json.hpp>

#include "bench/check/check_result.hpp"
#include "bench/check/judge_cases.hpp"
#include "bench/check/shrink.hpp"
#include "bench/check/stream.hpp"
#include "bench/sessions/built_in.hpp"
#include "bench/system/files.hpp"
#include "tests/testing.hpp"
#include "tests/worker/faulty_solvers.hpp"

namespace ladder {
namespace {

constexpr Limits generous{.seconds = 200, .memory_bytes = 1024 * mebibyte};

CheckedSession session_for(const SolverKind& kind) {
  return {built_in_contestant(kind, LADDER_FAULTY_WORKER), {.limits = generous}};
}

CheckedSession session_for(const FaultySolver& solver) { return session_for(solver.kind); }

const FaultySolver& faulty(std::string_view name) {
  return *std::ranges::find(faulty_solvers(), name,
                            [](const FaultySolver& solver) { return solver.kind.name; });
}

void catch_all(std::uint64_t first_seed) {
  REQUIRE(faulty_solvers().size() >= 25);
  // The kind of case that caught a solver last goes first, which only saves time.
  std::map<std::string_view, std::string_view> caught_by;
  for (std::uint64_t seed = first_seed; seed < first_seed + 10; ++seed) {
    const Cases listed = fault_finding_cases({.seed = seed}, RuleSet::listed);
    const Cases free = fault_finding_cases({.max_words = 100, .seed = seed}, RuleSet::free);
    for (const FaultySolver& solver : faulty_solvers()) {
      INFO("seed " << seed << ": the solver that " << solver.kind.name);
      Cases cases = solver.rules == Rules::listed ? listed : free;
      std::string_view& shape = caught_by[solver.kind.name];
      std::ranges::stable_partition(cases, [&](const Case& one) { return one.shape == shape; });
      const Failure failure = present(session_for(solver).run(cases));
      CHECK(failure.outcome.status == Status::wrong);
      shape = cases[failure.index].shape;
    }
  }
}

}  // namespace

TEST_CASE("every faulty solver is caught on seeds 1 to 10", "[bulk]") { catch_all(1); }
TEST_CASE("every faulty solver is caught on seeds 11 to 20", "[bulk]") { catch_all(11); }

TEST_CASE("the search without a slip passes") {
  CHECK_FALSE(
      session_for(sound_solver()).run(fault_finding_cases({}, RuleSet::listed)).has_value());
}

TEST_CASE("publicly reported cases fail their fault and pass all our solvers") {
  Cases cases;
  for (const FaultySolver& solver : faulty_solvers()) {
    if (!solver.reported) continue;
    INFO(solver.kind.name);
    cases.push_back(*solver.reported);
    CHECK(session_for(solver).run({&cases.back(), 1}).has_value());
  }
  CHECK(cases.size() == 13);
  for (const SolverKind& kind : built_in_solvers())
    CHECK_FALSE(
        CheckedSession(built_in_contestant(kind), {.limits = generous}).run(cases).has_value());
}

TEST_CASE("the stream keeps to the judge's limits or to the ones given") {
  for (const StreamShape& shape :
       {StreamShape{}, StreamShape{1, 1, 2}, StreamShape{2, 50, 3}, StreamShape{20, 300, 40}}) {
    const Cases cases = fault_finding_cases(shape, RuleSet::listed);
    CHECK(cases.size() > 20);
    CHECK(std::ranges::all_of(cases, [&](const Case& example) {
      const auto& [begin, end, rules, length, edits, effort] = example.query;
      return begin != end && !example.words->empty() && example.words->size() <= shape.max_words &&
             count_letters(begin) <= shape.max_length &&
             (shape.alphabet > 26 || count_letters(end) == end.size());
    }));
  }
}

// The release build is GCC's and the sanitized one Clang's, so this holds both to the same cases.
TEST_CASE("a seed gives the same cases under every compiler") {
  std::string all;
  for (const Case& example : fault_finding_cases({}, RuleSet::listed)) {
    auto line = case_json(example);
    line["version"] = 1;  // The format's version is no part of a case.
    all += line.dump();
  }
  CHECK(fingerprint(all) == "ad80e90ab54567da");
}

TEST_CASE("a failure shrinks to the fewest words that show it") {
  const Cases cases = fault_finding_cases({.max_words = 300}, RuleSet::listed);
  const auto shrunk = [&](std::string_view name) {
    const auto large = std::span(cases).last(100);
    CheckedSession session = session_for(faulty(name));
    return present(check_cases(session, large, 100).counterexample).cases.at(0);
  };
  const Case no_z = shrunk("never tries z");
  CHECK(no_z.query.begin == "a");
  CHECK(*no_z.words == Words{"z"});
  CHECK(shrunk("counts steps").words->size() == 1);
  CHECK(shrunk("takes the first path").words->size() <= 3);
}

TEST_CASE("shrinking shortens a chain, which removing words alone cannot") {
  const Words chain = generate({"chain", 300, 8}).words;
  const auto has_ten_words = [](const Cases& cases) { return cases[0].query.length >= 10; };
  const Shrunk shrunk = shrink_case(make_case(chain, {chain.front(), chain.back(), Rules::listed}),
                                    has_ten_words, 100);
  CHECK(shrunk.finished);
  CHECK(shrunk.cases[0].words->size() == 9);
  CHECK(shrunk.cases[0].query.begin.size() < 8);
}

TEST_CASE("shrinking says when its time ran out") {
  const Case chain = fault_finding_cases({.max_words = 100}, RuleSet::listed).back();
  CHECK_FALSE(shrink_case(chain, [](const Cases&) { return true; }, 0).finished);
}

TEST_CASE("probes tell which rules a solver follows") {
  CheckedSession sound = session_for(sound_solver());
  CheckedSession older = session_for(faulty("does not look the end up"));
  CHECK(detect_rules(sound) == RuleSet::listed);
  CHECK(detect_rules(older) == RuleSet::free);
  CheckedSession minus_one = session_for(faulty("answers -1 for no ladder"));
  CHECK(detect_rules(minus_one) == RuleSet::listed);
}

TEST_CASE("two lanes at once find the failure that one after the other does") {
  const Cases cases = judge_cases({}, {.max_words = 100});
  const auto in_second_lane = std::ranges::count(cases, 1, &Case::lane);
  CHECK(3 * in_second_lane > std::ssize(cases));
  CHECK(3 * in_second_lane < 2 * std::ssize(cases));
  std::set<std::size_t> lanes_that_failed;
  for (const FaultySolver& solver : faulty_solvers()) {
    if (solver.rules != Rules::listed) continue;
    INFO(solver.kind.name);
    const auto expected = session_for(solver).run(cases);
    const auto found = session_for(solver).run_lanes_at_once(cases);
    REQUIRE(found.has_value() == expected.has_value());
    if (!found) continue;
    CHECK(found->index == present(expected).index);
    lanes_that_failed.insert(cases[found->index].lane);
  }
  CHECK(lanes_that_failed.size() == lane_count);
}

}  // namespace ladder
