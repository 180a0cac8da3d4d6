#include "bench/check/checker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "bench/check/cross_check.hpp"
#include "bench/system/clock.hpp"

namespace ladder {
namespace {

// A file's cases are not shrunk: its answers are the authority, and a smaller case would have none.
Grade grade_given(Runner& runner, const Cases& all, auto applies) {
  Cases cases;
  std::ranges::copy_if(all, std::back_inserter(cases), applies, &Case::query);
  Grade result = grade(runner, cases, 0);
  if (cases.empty())
    result.outcome = {Status::unjudged, "none of the cases applies to it; see --rules"};
  if (cases.size() < all.size()) {
    result.notes.push_back(
        fmt::format("Left out {} of the file's {} cases, which are under other rules or are ones "
                    "that no judge asks.",
                    all.size() - cases.size(), all.size()));
  }
  return result;
}

}  // namespace

Grade Checker::check(const std::shared_ptr<Contestant>& solver, std::optional<Rules> rules) {
  const Stopwatch stopwatch;
  Grade result;
  try {
    Runner runner(solver, {.limits = plan_.limits, .cxx_flags = plan_.cxx_flags});
    result = check_built(runner, solver->info.built_in, plan_.rules ? plan_.rules : rules);
  } catch (const SolverFailure& failure) {
    result = {.outcome = failure.outcome, .rules = plan_.rules.value_or(Rules::listed)};
  }
  result.name = solver->info.name;
  result.seconds = stopwatch.seconds();
  return result;
}

Grade Checker::check_built(Runner& runner, bool follows_both_rules, std::optional<Rules> asked) {
  const auto rules = asked || follows_both_rules ? asked : detect_rules(runner);
  const auto applies = [&](const Query& query) {
    const bool judges_ask_it =
        query.begin != query.end && count_letters(query.begin) == count_letters(query.end);
    return query.rules == rules.value_or(query.rules) && (follows_both_rules || judges_ask_it);
  };
  Grade result = plan_.given ? grade_given(runner, *plan_.given, applies)
                             : grade(runner, own_cases(follows_both_rules ? std::nullopt : rules),
                                     plan_.shrink_seconds);
  result.rules = rules;
  if (!asked && rules == Rules::free) {
    result.notes.emplace_back(
        "Warning: it follows the older free rules, where the end word need not be listed. Today's "
        "judge would reject it, as --rules listed does.");
  }
  return result;
}

const Cases& Checker::own_cases(std::optional<Rules> rules) {
  const auto [known, is_new] = own_cases_.try_emplace(rules);
  Cases& cases = known->second;
  if (is_new && rules) {
    cases = fault_finding_cases(plan_.shape, *rules);
    coverage_.push_back(fmt::format(
        "for solvers under {} rules: {} cases aimed at known kinds of fault, with up "
        "to {} words of up to {} letters",
        to_string(*rules), cases.size(), plan_.shape.max_words, plan_.shape.max_length));
  } else if (is_new) {
    CrossCheck made =
        cross_check_cases(plan_.shape, plan_.rules ? std::vector{*plan_.rules}
                                                   : std::vector{Rules::listed, Rules::free});
    cases = std::move(made.cases);
    coverage_.insert(coverage_.end(), made.coverage.begin(), made.coverage.end());
  }
  return cases;
}

}  // namespace ladder
