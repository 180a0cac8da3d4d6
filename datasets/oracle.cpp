#include "datasets/oracle.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_map>
#include <utility>

#include <unicode/unistr.h>

#include "datasets/random.hpp"

namespace ladder {
namespace {

std::u32string decode(const std::string& text) {
  const auto wide = icu::UnicodeString::fromUTF8(text);
  std::u32string letters;
  for (int at = 0; at < wide.length(); at = wide.moveIndex32(at, 1)) {
    letters += static_cast<char32_t>(wide.char32At(at));
  }
  return letters;
}

/// 0, 1, or 2 for more than that and for different lengths.
int differences(std::u32string_view one, std::u32string_view other) {
  if (one.size() != other.size()) return 2;
  int count = 0;
  for (std::size_t i = 0; i < one.size() && count < 2; ++i) count += one[i] != other[i] ? 1 : 0;
  return count;
}

}  // namespace

Oracle::Oracle(const Words& words) : words_(words) {
  for (const std::string& text : words) letters_ += decode(text);
  length_ = words.empty() ? 0 : letters_.size() / words.size();
  rings_.resize(letters_.size());
  for (std::size_t position = 0; position < length_; ++position) link_patterns(position);
}

std::u32string_view Oracle::word(Place place) const {
  return std::u32string_view(letters_).substr(place * length_, length_);
}

// Sorting by a hash of the pattern brings its words together. Where hashes tie, the letters decide.
void Oracle::link_patterns(std::size_t position) {
  using Keyed = std::pair<std::uint64_t, Place>;
  std::vector<Keyed> keyed(words_.size());
  for (Place place = 0; place < keyed.size(); ++place) {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < length_; ++i) {
      if (i != position) hash = Random::mix(hash + word(place)[i]);
    }
    keyed[place] = {hash, place};
  }
  std::ranges::sort(keyed);
  const auto pattern = [&](Place place) {
    return std::pair(word(place).substr(0, position), word(place).substr(position + 1));
  };
  for (auto first = keyed.begin(); first != keyed.end();) {
    const auto tied =
        std::find_if(first, keyed.end(), [&](Keyed key) { return key.first != first->first; });
    const auto last = std::partition(
        first + 1, tied, [&](Keyed key) { return pattern(key.second) == pattern(first->second); });
    for (auto member = first; member != last; ++member) {
      rings_[(member->second * length_) + position] =
          (member + 1 == last ? first : member + 1)->second;
      edges_ += static_cast<std::size_t>(member - first);
    }
    first = last;
  }
}

void Oracle::for_each_neighbour(Place place, auto visit) const {
  for (std::size_t position = 0; position < length_; ++position) {
    const auto after = [&](Place member) { return rings_[(member * length_) + position]; };
    for (Place other = after(place); other != place; other = after(other)) visit(other);
  }
}

Oracle::Answer Oracle::solve(const std::string& begin, const std::string& end, Rules rules) const {
  const std::u32string from = decode(begin);
  const std::u32string to = decode(end);
  Answer answer{.levels = std::vector<int>(words_.size(), 0)};
  std::vector<int>& levels = answer.levels;
  std::vector<Place> queue;
  for (Place place = 0; place < words_.size(); ++place) {
    const int apart = differences(from, word(place));
    if (apart < 2) levels[place] = apart + 1;
    if (apart == 1) queue.push_back(place);
  }
  std::vector<Place> came_from(words_.size());
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Place place = queue[head];
    for_each_neighbour(place, [&](Place next) {
      if (levels[next] != 0) return;
      levels[next] = levels[place] + 1;
      came_from[next] = place;
      queue.push_back(next);
    });
  }

  if (!words_.empty() && to.size() != length_) return answer;
  if (rules == Rules::listed && std::ranges::find(words_, end) == words_.end()) return answer;
  if (const int apart = differences(from, to); apart < 2) {
    answer.ladder = apart == 0 ? Words{begin} : Words{begin, end};
    return answer;
  }
  const auto last =
      std::ranges::find_if(queue, [&](Place place) { return differences(to, word(place)) == 1; });
  if (last == queue.end()) return answer;
  answer.ladder = {end, words_[*last]};
  for (Place place = *last; levels[place] > 2; place = came_from[place]) {
    answer.ladder.push_back(words_[came_from[place]]);
  }
  answer.ladder.push_back(begin);
  std::ranges::reverse(answer.ladder);
  return answer;
}

// Backwards, since every word has a neighbour on the level before its own.
std::vector<Words> Oracle::shortest_ladders(const std::string& begin, const std::string& end,
                                            Rules rules, std::size_t most) const {
  const Answer answer = solve(begin, end, rules);
  if (answer.length() < 3)
    return answer.ladder.empty() ? std::vector<Words>{} : std::vector(1, answer.ladder);
  const std::u32string to = decode(end);
  std::vector<Place> pending;
  for (Place place = 0; place < words_.size(); ++place) {
    if (answer.levels[place] == answer.length() - 1 && differences(to, word(place)) == 1)
      pending.push_back(place);
  }
  std::vector<Words> ladders;
  for (Words ladder = answer.ladder; !pending.empty() && ladders.size() < most;) {
    const Place place = pending.back();
    const int level = answer.levels[place];
    pending.pop_back();
    ladder[static_cast<std::size_t>(level) - 1] = words_[place];
    if (level == 2) ladders.push_back(ladder);
    for_each_neighbour(place, [&](Place before) {
      if (level > 2 && answer.levels[before] == level - 1) pending.push_back(before);
    });
  }
  return ladders;
}

double Oracle::ladders_within(const std::string& begin, int length) const {
  const std::vector<int> levels = solve(begin, begin, Rules::free).levels;
  std::vector<Place> nearest_first(words_.size());
  std::iota(nearest_first.begin(), nearest_first.end(), 0);
  std::ranges::sort(nearest_first, {}, [&](Place place) { return levels[place]; });
  std::vector<double> counts(words_.size());
  for (const Place place : nearest_first) {
    if (levels[place] < 2 || (length != 0 && levels[place] > length)) continue;
    if (levels[place] == 2) counts[place] = 1;
    for_each_neighbour(place, [&](Place before) {
      if (levels[before] == levels[place] - 1) counts[place] += counts[before];
    });
  }
  return std::reduce(counts.begin(), counts.end());
}

int Oracle::length(const std::string& begin, const std::string& end, Rules rules) const {
  const std::u32string from = decode(begin);
  const std::u32string to = decode(end);
  if (!words_.empty() && to.size() != length_) return 0;
  Frontiers next_to_ends;
  bool end_is_listed = false;
  for (Place place = 0; place < words_.size(); ++place) {
    if (differences(from, word(place)) == 1) next_to_ends[0].push_back(place);
    const int apart = differences(to, word(place));
    if (apart == 1) next_to_ends[1].push_back(place);
    end_is_listed = end_is_listed || apart == 0;
  }
  if (rules == Rules::listed && !end_is_listed) return 0;
  if (const int apart = differences(from, to); apart < 2) return apart + 1;
  std::size_t effort = 0;
  const int between = search_both_ways(std::move(next_to_ends), effort);
  return between == 0 ? 0 : between + 2;
}

int Oracle::length_between(Place one, Place other, std::size_t& effort) const {
  return search_both_ways({std::vector{one}, std::vector{other}}, effort);
}

int Oracle::search_both_ways(Frontiers frontiers, std::size_t& effort) const {
  std::unordered_map<Place, std::size_t> sides;
  bool met = false;
  for (const std::size_t side : {0UL, 1UL}) {
    for (const Place place : frontiers[side]) met = !sides.emplace(place, side).second || met;
  }
  int length = 1;
  for (; !met && !frontiers[0].empty() && !frontiers[1].empty(); ++length) {
    const std::size_t side = frontiers[0].size() <= frontiers[1].size() ? 0 : 1;
    for (const Place place : std::exchange(frontiers[side], {})) {
      for_each_neighbour(place, [&](Place next) {
        const auto [known, is_new] = sides.try_emplace(next, side);
        if (is_new) frontiers[side].push_back(next);
        met = met || known->second != side;
        ++effort;
      });
      if (met) break;
    }
  }
  return met ? length : 0;
}

std::vector<std::size_t> Oracle::words_expanded(Place begin, const std::vector<Place>& ends) const {
  std::vector<Place> expanded(words_.size());
  std::vector<Place> queue{begin};
  expanded[begin] = 1;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for_each_neighbour(queue[head], [&](Place next) {
      if (expanded[next] != 0) return;
      expanded[next] = static_cast<Place>(head + 1);
      queue.push_back(next);
    });
  }
  std::vector<std::size_t> counts;
  counts.reserve(ends.size());
  for (const Place end : ends) counts.push_back(expanded[end] == 0 ? queue.size() : expanded[end]);
  return counts;
}

std::vector<std::vector<Oracle::Place>> Oracle::components() const {
  std::vector<std::vector<Place>> all;
  std::vector<bool> seen(words_.size());
  for (Place start = 0; start < words_.size(); ++start) {
    if (seen[start]) continue;
    seen[start] = true;
    std::vector<Place>& members = all.emplace_back(1, start);
    for (std::size_t head = 0; head < members.size(); ++head) {
      for_each_neighbour(members[head], [&](Place next) {
        if (!seen[next]) members.push_back(next);
        seen[next] = true;
      });
    }
  }
  return all;
}

}  // namespace ladder
