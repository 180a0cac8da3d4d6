#include "datasets/queries.hpp"

#include <map>
#include <numeric>
#include <span>
#include <unordered_map>

#include "datasets/input_error.hpp"

namespace ladder {
namespace {

constexpr std::array<std::string_view, 4> rule_set_names{"listed", "free", "ends-listed", "edits"};

}  // namespace

std::string_view to_string(Rules rules) { return rules == Rules::listed ? "listed" : "free"; }

Rules parse_rules(std::string_view name) {
  const std::string folded = fold(trim(name));
  if (folded == "listed") return Rules::listed;
  if (folded == "free") return Rules::free;
  unknown_name("set of rules", printable(name), {"listed", "free"});
}

std::string_view to_string(RuleSet rules) {
  return rule_set_names.at(static_cast<std::size_t>(rules));
}

RuleSet parse_rule_set(std::string_view name) {
  const auto* found = std::ranges::find(rule_set_names, fold(printable(trim(name))));
  if (found == rule_set_names.end())
    unknown_name("set of rules", printable(name), {rule_set_names.begin(), rule_set_names.end()});
  return static_cast<RuleSet>(found - rule_set_names.begin());
}

RuleSet rule_set_of(const Query& query) {
  if (query.edits) return RuleSet::edits;
  return query.rules == Rules::free ? RuleSet::free : RuleSet::listed;
}

Queries draw_queries(const Generated& dictionary, const Oracle& oracle,
                     const Components& components, std::size_t most, Random& random) {
  std::vector<std::size_t> pairs_before{0};
  for (const auto& members : components) {
    pairs_before.push_back(pairs_before.back() + (members.size() * (members.size() - 1)));
  }
  const bool has_ends = !dictionary.begins.empty() && !dictionary.ends.empty() &&
                        dictionary.begins != dictionary.ends;
  if (!has_ends && pairs_before.back() == 0) return {};
  const auto draw_pair = [&]() -> std::pair<std::size_t, std::size_t> {
    if (has_ends) return {random.pick(dictionary.begins), random.pick(dictionary.ends)};
    const auto after = std::ranges::upper_bound(pairs_before, random.below(pairs_before.back()));
    const auto& members = components[static_cast<std::size_t>(after - pairs_before.begin() - 1)];
    return {random.pick(members), random.pick(members)};
  };

  constexpr std::size_t fewest = 63;
  constexpr std::size_t effort_allowed = 16'000'000;
  Queries queries;
  for (std::size_t effort = 0; queries.size() < most;) {
    if (effort > effort_allowed && queries.size() >= fewest) break;
    const auto [one, other] = draw_pair();
    if (one == other) continue;
    const std::size_t effort_before = effort;
    const int length = oracle.length_between(static_cast<Oracle::Place>(one),
                                             static_cast<Oracle::Place>(other), effort);
    queries.push_back({.begin = dictionary.words[one],
                       .end = dictionary.words[other],
                       .length = length,
                       .effort = static_cast<std::uint32_t>(effort - effort_before)});
  }
  return queries;
}

Queries draw_queries_of_length(const Words& words, const Oracle& oracle, int length,
                               std::size_t most, Random& random) {
  constexpr std::size_t searches = 255;
  Queries queries;
  for (std::size_t search = 0; search < searches && queries.size() < most; ++search) {
    const std::string& begin = random.pick(words);
    const std::vector<int> levels = oracle.solve(begin, begin, Rules::listed).levels;
    std::vector<std::size_t> ends;
    for (std::size_t place = 0; place < words.size(); ++place) {
      if (levels[place] == length) ends.push_back(place);
    }
    if (ends.empty()) continue;
    queries.push_back({.begin = begin, .end = words[random.pick(ends)], .length = length});
  }
  return queries;
}

void spread_evenly(Queries& queries, Random& random) {
  std::ranges::stable_sort(queries, {}, &Query::length);
  // The median, then the medians of the two halves, then of the four quarters, and so on.
  Queries spread;
  std::vector<std::span<Query>> parts{queries};
  while (spread.size() < queries.size()) {
    random.shuffle(parts);
    for (const std::span<Query> part : std::exchange(parts, {})) {
      if (part.empty()) continue;
      const std::size_t middle = part.size() / 2;
      spread.push_back(std::move(part[middle]));
      parts.insert(parts.end(), {part.first(middle), part.subspan(middle + 1)});
    }
  }
  queries = std::move(spread);
}

std::vector<std::size_t> order_by_difficulty(const Queries& queries, const Words& words,
                                             const Oracle& oracle) {
  constexpr std::size_t steps_allowed = 400'000'000;
  std::map<std::string_view, std::vector<std::size_t>> by_begin;
  std::vector<std::size_t> difficulty;
  for (const Query& query : queries) {
    by_begin[query.begin].push_back(difficulty.size());
    difficulty.push_back(static_cast<std::size_t>(query.length));
  }
  const std::size_t steps_a_search = (2 * oracle.edges()) + (words.size() * words.front().size());
  if (by_begin.size() * steps_a_search <= steps_allowed) {
    std::unordered_map<std::string_view, Oracle::Place> places;
    for (const std::string& word : words) places.emplace(word, places.size());
    for (auto& [begin, asked] : by_begin) {
      const auto start = places.find(begin);
      if (start == places.end()) continue;
      std::erase_if(asked, [&](std::size_t query) { return !places.contains(queries[query].end); });
      std::vector<Oracle::Place> ends;
      for (const std::size_t query : asked) ends.push_back(places[queries[query].end]);
      const std::vector<std::size_t> expanded = oracle.words_expanded(start->second, ends);
      for (std::size_t i = 0; i < asked.size(); ++i) difficulty[asked[i]] = expanded[i];
    }
  }
  std::vector<std::size_t> order(queries.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t query) { return difficulty[query]; });
  return order;
}

std::vector<std::size_t> order_for_sampling(std::span<const std::size_t> by_difficulty,
                                            const Queries& queries) {
  // Difficulty rises to the middle and falls again. A sample that starts late then has harder
  // queries in one half and easier ones in the other, which cancel.
  std::vector<std::size_t> order(by_difficulty.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank)
    order[rank % 2 == 0 ? rank / 2 : order.size() - 1 - (rank / 2)] = by_difficulty[rank];

  // Within each band, the effort from both ends rises or falls. The bands differ in width, so that
  // no spacing meets them all at the same point.
  constexpr std::size_t bands = 24;
  const auto start_of = [&](std::size_t band) {
    const std::size_t place = order.size() * band * ((3 * bands) + band) / (4 * bands * bands);
    return order.begin() + static_cast<std::ptrdiff_t>(place);
  };
  for (std::size_t band = 0; band < bands; ++band) {
    const std::span places(start_of(band), start_of(band + 1));
    std::ranges::stable_sort(places, [&](std::size_t one, std::size_t other) {
      if (band % 2 == 1) std::swap(one, other);
      return queries[one].effort < queries[other].effort;
    });
  }
  return order;
}

}  // namespace ladder
