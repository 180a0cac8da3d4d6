#pragma once

#include "datasets/queries.hpp"

namespace ladder {

struct WorkloadFacts {
  std::size_t words = 0;
  std::size_t length = 0;
  std::size_t alphabet = 0;
  double mean_degree = 0;
  double mean_ladder = 0;  ///< Over the queries, with 0 for those that have none.
  std::size_t largest_component = 0;
  std::size_t queries = 0;

  /// Most words have no neighbour and every search ends after a few, so no solver shows its idea.
  [[nodiscard]] bool is_too_sparse() const {
    return words > 0 && mean_degree < 1 && largest_component < 32;
  }
};

/// A dictionary, and the pool of queries that every solver draws on, with the oracle's answers.
struct Workload {
  Words words;
  std::u32string letters;  ///< Those that the words use, in order.
  Queries queries;
  std::vector<std::size_t> by_difficulty;  ///< The distinct queries' places, easiest first.
  std::vector<std::size_t> for_sampling;   ///< The same places; see order_for_sampling.
  WorkloadFacts facts;
};

struct QueryPlan {
  std::size_t most = 65'535;
  std::uint64_t seed = 1;
  int ladder = 0;                             ///< If not 0, only queries with this answer.
  Queries given;                              ///< If not empty, these in place of drawn ones.
  Progress on_answered = [](std::size_t) {};  ///< Of those.
};

/// The words are shuffled, so that no solver gains from the order they came in.
/// Throws InputError if there is no query to ask.
Workload make_workload(Generated dictionary, const QueryPlan& plan);

}  // namespace ladder
