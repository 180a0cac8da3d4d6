#include "datasets/workload.hpp"

#include <set>

#include "algorithms/core/recode.hpp"
#include "datasets/input_error.hpp"

namespace ladder {

Workload make_workload(Generated dictionary, const QueryPlan& plan) {
  Random random(Random::mix(plan.seed));  // Apart from the generator's draws from the same seed.
  Workload workload;
  WorkloadFacts& facts = workload.facts;
  Queries& queries = workload.queries;
  {
    const Oracle oracle(dictionary.words);
    const Components components = oracle.components();
    const auto solve = [&](const Query& query) {
      return oracle.solve(query.begin, query.end, query.rules).length();
    };
    queries = plan.given;
    for (std::size_t done = 0; Query & query : queries) {
      query.length = oracle.length(query.begin, query.end, query.rules);
      plan.on_answered(++done);
    }
    if (plan.ladder != 0) {
      queries = draw_queries_of_length(dictionary.words, oracle, plan.ladder, plan.most, random);
      if (queries.empty()) throw InputError("found no ladder of {} words", plan.ladder);
    } else if (queries.empty()) {
      queries = draw_queries(dictionary, oracle, components, plan.most, random);
      if (queries.empty())
        throw InputError("no two words are neighbours, so there is nothing to time");
    }
    spread_evenly(queries, random);
    if (solve(queries.front()) != queries.front().length) {
      throw std::logic_error("the oracle's two searches disagree");
    }
    workload.by_difficulty = order_by_difficulty(queries, dictionary.words, oracle);
    std::set<std::pair<std::string_view, std::string_view>> seen;
    std::erase_if(workload.by_difficulty, [&](std::size_t place) {
      return !seen.emplace(queries[place].begin, queries[place].end).second;
    });
    workload.for_sampling = order_for_sampling(workload.by_difficulty, queries);
    facts.words = dictionary.words.size();
    facts.mean_degree =
        2.0 * static_cast<double>(oracle.edges()) / static_cast<double>(facts.words);
    for (const auto& members : components) {
      facts.largest_component = std::max(facts.largest_component, members.size());
    }
  }
  workload.words = std::move(dictionary.words);
  random.shuffle(workload.words);
  workload.letters = recode(workload.words).alphabet.letters();
  facts.length = count_letters(workload.words.front());
  facts.alphabet = workload.letters.size();
  facts.queries = queries.size();
  for (const Query& query : queries) facts.mean_ladder += query.length;
  facts.mean_ladder /= static_cast<double>(queries.size());
  return workload;
}

}  // namespace ladder
