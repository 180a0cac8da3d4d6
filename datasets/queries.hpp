#pragma once

#include <optional>
#include <span>

#include <ladder/rules.hpp>

#include "datasets/generate.hpp"
#include "datasets/oracle.hpp"
#include "datasets/random.hpp"

namespace ladder {

struct Query {
  std::string begin;
  std::string end;
  Rules rules = Rules::listed;
  int length = 0;            ///< The right answer.
  bool edits = false;        ///< A step may also add or drop a letter.
  std::uint32_t effort = 0;  ///< If it was drawn: the edges that a search from both ends followed.
};

/// What a user's solver may be held to. Under `ends_listed` both ends are always in the list, and
/// `edits` is `listed` with steps that may add or drop a letter.
enum class RuleSet : std::uint8_t { listed, free, ends_listed, edits };

using Queries = std::vector<Query>;
using Components = std::vector<std::vector<Oracle::Place>>;

std::string_view to_string(Rules rules);
Rules parse_rules(std::string_view name);

std::string_view to_string(RuleSet rules);
RuleSet parse_rule_set(std::string_view name);
RuleSet rule_set_of(const Query& query);

/// What they say of an end word that is not listed.
constexpr Rules end_rules(RuleSet rules) {
  return rules == RuleSet::free ? Rules::free : Rules::listed;
}

/// Up to `most` seeded queries: between the family's ends if it has any, and otherwise between two
/// distinct connected words, every such pair being as likely. Fewer where they are costly to
/// answer.
Queries draw_queries(const Generated& dictionary, const Oracle& oracle,
                     const Components& components, std::size_t most, Random& random);

/// Up to `most` seeded queries whose answer is `length`.
Queries draw_queries_of_length(const Words& words, const Oracle& oracle, int length,
                               std::size_t most, Random& random);

/// Orders queries so that the first 1, 3, 7, 15... are evenly spread over the ladder lengths.
/// Stored results are matched by this order, so it must not change.
void spread_evenly(Queries& queries, Random& random);

/// The queries' places, easiest first: by the words that a search from one end expands, which
/// predicts its time almost exactly. Where that is too costly to find out, by ladder length.
std::vector<std::size_t> order_by_difficulty(const Queries& queries, const Words& words,
                                             const Oracle& oracle);

/// The same places, in an order where any that are evenly spaced cost nearly what all do on
/// average, to a search from one end and to a search from both.
std::vector<std::size_t> order_for_sampling(std::span<const std::size_t> by_difficulty,
                                            const Queries& queries);

}  // namespace ladder
