#include "bench/check/judge_cases.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <boost/range/adaptor/reversed.hpp>

#include "datasets/mixed_oracle.hpp"

namespace ladder {
namespace {

Case fitted_case(const Task& task, const Case& example) {
  const auto respelled = [&](std::string word) {
    if (!task.letters.empty()) {
      for (char& letter : word) letter = task.letters[(letter - 'a') % std::ssize(task.letters)];
    }
    const std::size_t length = count_letters(word);
    return word.append(std::max(length, task.length.least) - length,
                       task.letters.empty() ? 'a' : task.letters.front());
  };
  Words words = *example.words;
  std::ranges::transform(words, words.begin(), respelled);
  Query query = example.query;
  query.edits = task.rules == RuleSet::edits;
  for (std::string* end : {&query.begin, &query.end}) {
    *end = respelled(*end);
    if (task.rules == RuleSet::ends_listed && std::ranges::count(words, *end) == 0)
      words.push_back(*end);
  }
  if (words == *example.words && query.begin == example.query.begin &&
      query.end == example.query.end)
    return {example.words, query, example.shape};
  Case fitted = make_case(std::move(words), std::move(query));
  fitted.shape = example.shape;
  return fitted;
}

/// A few hundred, since each list takes a new process. Every kind keeps an even spread of its
/// lists, from its smallest to its largest.
Cases thinned(const Cases& cases) {
  struct Kind {
    std::size_t cases = 0;
    std::vector<const Words*> lists;
  };
  std::map<std::string_view, Kind> kinds;
  for (const Case& example : cases) {
    Kind& kind = kinds[example.shape];
    ++kind.cases;
    if (kind.lists.empty() || kind.lists.back() != example.words.get())
      kind.lists.push_back(example.words.get());
  }
  std::set<const Words*> kept;
  for (const auto& [shape, kind] : kinds) {
    const std::size_t quota = 14 + (kind.cases / 24);
    const std::size_t lists = std::max<std::size_t>(2, kind.lists.size() * quota / kind.cases);
    for (std::size_t at = 0; at < lists; ++at)
      kept.insert(kind.lists[at * (kind.lists.size() - 1) / (lists - 1)]);
  }
  Cases fewer;
  std::ranges::copy_if(cases, std::back_inserter(fewer),
                       [&](const Case& example) { return kept.contains(example.words.get()); });
  return fewer;
}

/// A fault of state shows in neighbouring cases, so they are dealt in long runs, each to the lane
/// that has had least work. The largest are dealt first, so that the small ones can even out the
/// rest.
Cases dealt_to_lanes(Cases cases) {
  constexpr std::size_t overhead_in_letters = 100;  // Of asking one case.
  constexpr std::size_t letters_a_run = 50 * overhead_in_letters;
  std::array<std::size_t, lane_count> letters{};
  std::size_t lane = 0;
  const Words* last_list = nullptr;
  for (Case& example : boost::adaptors::reverse(cases)) {
    const auto* const least = std::ranges::min_element(letters);
    if (example.words.get() != last_list && letters[lane] > *least + letters_a_run)
      lane = static_cast<std::size_t>(least - letters.begin());
    example.lane = lane;
    letters[lane] += overhead_in_letters + (example.words->size() * example.query.begin.size());
    last_list = example.words.get();
  }
  return cases;
}

/// Whether the ladders that a search begins, from either end, are as few as an answer may have.
bool has_few_dead_ends(const Case& example) {
  const Query& query = example.query;
  const Words alike = words_as_long_as(query.begin, *example.words);
  const Oracle oracle(alike);
  return oracle.ladders_within(query.begin, query.length) <= most_ladders &&
         oracle.ladders_within(query.end, query.length) <= most_ladders;
}

}  // namespace

bool judge_could_ask(const Task& task, const Case& example) {
  const Query& query = example.query;
  const Words& words = *example.words;
  const auto is_its_kind = [&](const std::string& word) {
    return task.length.allows(count_letters(word)) &&
           (task.letters.empty() || word.find_first_not_of(task.letters) == std::string::npos);
  };
  const auto is_its_end = [&](const std::string& end) {
    return is_its_kind(end) &&
           (task.rules != RuleSet::ends_listed || std::ranges::count(words, end) > 0);
  };
  return query.begin != query.end && is_its_end(query.begin) && is_its_end(query.end) &&
         task.words.allows(words.size()) && std::ranges::all_of(words, is_its_kind) &&
         (task.takes_mixed_lengths() || example.has_one_length()) &&
         (query.length != 0 || !task.always_a_ladder) &&
         task.form->is_fair({words, query, task.notation}) &&
         (!task.few_dead_ends || has_few_dead_ends(example));
}

bool is_under(std::optional<RuleSet> rules, const Case& example) {
  // With words of one length, it makes no difference whether a step may add or drop a letter.
  return !rules || (example.query.rules == end_rules(*rules) &&
                    (example.query.edits == (rules == RuleSet::edits) || example.has_one_length()));
}

bool applies_to(const Task& task, const Case& example) {
  return is_under(task.rules, example) && judge_could_ask(task, example);
}

StreamShape judge_shape(const Task& task, const AskedShape& asked) {
  StreamShape shape{.alphabet = asked.alphabet, .seed = asked.seed};
  if (task.checked_words != 0) shape.max_words = task.checked_words;
  if (task.length.most != 0) shape.max_length = task.length.most;
  shape.max_words = task.words.nearest_to(asked.max_words.value_or(shape.max_words));
  shape.max_length = task.length.nearest_to(asked.max_length.value_or(shape.max_length));
  if (!task.letters.empty()) shape.alphabet = task.letters.size();
  shape.mixed_lengths = task.takes_mixed_lengths();
  return shape;
}

Cases fitted_to(const Task& task, const Cases& cases) {
  Cases fitted;
  for (const Case& example : cases) {
    Case next = fitted_case(task, example);
    if (!judge_could_ask(task, next)) continue;
    // Queries on one list go to one prepared solver, or one run of a program.
    if (!fitted.empty() && fitted.back().shape == next.shape && *fitted.back().words == *next.words)
      next.words = fitted.back().words;
    fitted.push_back(std::move(next));
  }
  return fitted;
}

Cases judge_cases(const Task& task, const AskedShape& shape) {
  const Cases cases = fitted_to(
      task, fault_finding_cases(judge_shape(task, shape), task.rules.value_or(RuleSet::listed)));
  // A task that starts anew has files in the working folder, which two lanes would share.
  return task.starts_anew() ? thinned(cases) : dealt_to_lanes(cases);
}

}  // namespace ladder
