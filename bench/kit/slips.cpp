#include "bench/kit/slips.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace ladder {
namespace {

using Text = const std::string&;
using Set = std::unordered_set<std::string>;

enum class Slip : std::uint8_t {
  none,
  no_z,
  no_a,
  no_q_at_seven,
  no_first_position,
  no_last_position,
  eight_positions,
  letter_not_restored,
  size_read_again,
  no_visited_set,
  end_not_checked,
  free_no_z,
  free_counts_dequeues,
  free_end_only_beside_begin,
  counts_steps,
  one_too_long,
  minus_one_for_none,
  two_word_lists,
  one_letter_words,
  begin_must_be_listed,
  first_word_lost,
  last_word_lost,
  signed_byte,
  unsigned_byte,
  depth_100,
  depth_1000,
  queue_of_1024,
  queue_overwrites,
  table_of_4096,
  beam_of_200,
  never_moves_away,
  five_bits_in_32,
  hash_31_in_32,
};

bool listed(const Words& words, Text word) { return std::ranges::count(words, word) > 0; }

int differing(Text one, Text other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0, std::plus{},
                            std::not_equal_to{});
}

Words neighbours(Text word, const auto& is_word, Slip slip = Slip::none) {
  using enum Slip;
  Words found;
  std::string next = word;
  std::size_t last = word.size() - (slip == no_last_position && word.size() > 1 ? 1 : 0);
  if (slip == eight_positions) last = std::min<std::size_t>(last, 8);
  for (std::size_t at = slip == no_first_position ? 1 : 0; at < last; ++at) {
    for (char letter = slip == no_a ? 'b' : 'a';
         letter <= (slip == no_z || slip == free_no_z ? 'y' : 'z'); ++letter) {
      next[at] = letter;
      if (slip == no_q_at_seven && at == 7 && letter == 'q') continue;
      if (letter != word[at] && is_word(next)) found.push_back(next);
    }
    if (slip != letter_not_restored) next[at] = word[at];
  }
  return found;
}

Words neighbours_in(const Set& words, Text word) {
  return neighbours(word, [&](Text next) { return words.contains(next); });
}

/// What a word is known by in the sets.
std::uint64_t key_of(Text word, Slip slip) {
  const bool cut = slip == Slip::five_bits_in_32 || slip == Slip::hash_31_in_32;
  if (!cut) return std::hash<std::string>()(word);
  std::uint64_t key = 0;
  for (const char letter : word)
    key = (key * (slip == Slip::hash_31_in_32 ? 31 : 32)) + (letter - 'a');
  return static_cast<std::uint32_t>(key);
}

int search(Text begin, Text end, const Words& words, Slip slip) {
  using enum Slip;
  constexpr int never_ends = -2;
  std::unordered_set<std::uint64_t> unvisited;
  for (Text word : words) unvisited.insert(key_of(word, slip));
  std::deque<std::string> queue{begin};
  int dequeued = 0;
  for (int length = 1; !queue.empty(); ++length) {
    if ((slip == depth_100 && length > 100) || (slip == depth_1000 && length > 1000)) return 0;
    if (slip == beam_of_200 && queue.size() > 200) queue.resize(200);
    for (std::size_t i = 0, size = queue.size();
         i < (slip == size_read_again ? queue.size() : size) && !queue.empty(); ++i) {
      const std::string word = queue.front();
      queue.pop_front();
      if (key_of(word, slip) == key_of(end, slip))
        return slip == free_counts_dequeues ? dequeued : length;
      ++dequeued;
      // With no visited set it finds a ladder in the end, and otherwise goes round for ever.
      if (slip == no_visited_set && std::cmp_greater(dequeued, 2 * words.size())) {
        const int right = search(begin, end, words, none);
        return right == 0 ? never_ends : right;
      }
      for (Text next : neighbours(
               word, [&](Text other) { return unvisited.contains(key_of(other, slip)); }, slip)) {
        if (slip == never_moves_away && differing(next, end) > differing(word, end)) continue;
        if (slip != no_visited_set) unvisited.erase(key_of(next, slip));
        if (slip == queue_overwrites && queue.size() == 2048)
          queue[size - i - 1] = next;
        else if (slip != queue_of_1024 || queue.size() < 1024)
          queue.push_back(next);
      }
    }
  }
  return 0;
}

template <Slip Made>
int breadth_first(Text begin, Text end, const Words& given) {
  using enum Slip;
  Words words = given;
  if (Made == end_not_checked || Made == free_no_z || Made == free_counts_dequeues)
    words.push_back(end);
  if (Made == free_end_only_beside_begin && differing(begin, end) == 1) return 2;
  if (Made == two_word_lists && words.size() == 2 && listed(words, begin)) return 0;
  if (Made == one_letter_words && begin.size() == 1) return 2;
  if (Made == begin_must_be_listed && !listed(words, begin)) return 0;
  if (Made == first_word_lost && words.front() != end) words.erase(words.begin());
  if (Made == last_word_lost && words.back() != end) words.pop_back();
  if (Made == table_of_4096 && words.size() > 4096) words.resize(4096);
  const int length = search(begin, end, words, Made);
  if (length == 0) return Made == minus_one_for_none ? -1 : 0;
  if (Made == signed_byte) return static_cast<std::int8_t>(length);
  if (Made == unsigned_byte) return static_cast<std::uint8_t>(length);
  return length + (Made == one_too_long ? 1 : 0) - (Made == counts_steps ? 1 : 0);
}

int letters_to_change(Text begin, Text end, const Words& words) {
  return listed(words, end) ? differing(begin, end) + 1 : 0;
}

int first_depth_first_path(Text begin, Text end, const Words& words) {
  Set unvisited(words.begin(), words.end());
  for (Words path{begin}; !path.empty();) {
    if (path.back() == end) return static_cast<int>(path.size());
    unvisited.erase(path.back());
    const Words next = neighbours_in(unvisited, path.back());
    if (next.empty())
      path.pop_back();
    else
      path.push_back(next.front());
  }
  return 0;
}

int alternates_by_word(Text begin, Text end, const Words& words) {
  if (!listed(words, end)) return 0;
  Set all(words.begin(), words.end());
  all.insert(begin);
  using Lengths = std::unordered_map<std::string, int>;
  std::array lengths{Lengths{{begin, 1}}, Lengths{{end, 1}}};
  std::array queues{std::deque{begin}, std::deque{end}};
  for (std::size_t side = 0; !queues[side].empty(); queues[side].pop_front(), side = 1 - side) {
    const int length = lengths[side][queues[side].front()];
    Words next_words = neighbours_in(all, queues[side].front());
    std::ranges::sort(next_words, std::greater{});
    for (Text next : next_words) {
      if (lengths[1 - side].contains(next)) return length + lengths[1 - side][next];
      if (lengths[side].try_emplace(next, length + 1).second) queues[side].push_back(next);
    }
  }
  return 0;
}

/// Best first, by the length so far and the letters to change, each with a weight.
template <int LengthWeight, int EstimateWeight>
int best_first(Text begin, Text end, const Words& words) {
  Set unvisited(words.begin(), words.end());
  for (std::set<std::tuple<int, int, std::string>> open{{0, 1, begin}}; !open.empty();) {
    const auto [rank, length, word] = open.extract(open.begin()).value();
    if (word == end) return length;
    unvisited.erase(word);
    for (Text next : neighbours_in(unvisited, word)) {
      open.emplace((LengthWeight * length) + (EstimateWeight * differing(next, end)), length + 1,
                   next);
    }
  }
  return 0;
}

/// Relaxes all pairs for so many passes, with its own idea of a neighbour.
template <bool (*Adjacent)(Text, Text), int Passes = 100'000>
int relaxing(Text begin, Text end, const Words& words) {
  std::map<std::string, int> lengths{{begin, 1}};
  bool changed = true;
  for (int pass = 0; changed && pass < Passes; ++pass) {
    changed = false;
    for (Text word : words) {
      for (const auto& [from, length] : lengths) {
        if (!Adjacent(from, word) || (lengths.contains(word) && lengths[word] <= length + 1))
          continue;
        lengths[word] = length + 1;
        changed = true;
      }
    }
  }
  return lengths[end];
}

bool one_apart(Text one, Text other) { return differing(one, other) == 1; }

bool one_run_apart(Text one, Text other) {
  const auto first = std::ranges::mismatch(one, other).in1 - one.begin();
  return one_apart(one, other) || (differing(one, other) == 2 && one[first + 1] == other[first] &&
                                   one[first] == other[first + 1]);
}

bool ninth_letter_unread(Text one, Text other) {
  return one != other && differing(one.substr(0, 8), other) <= 1;
}

bool wildcard_is_a(Text one, Text other) {
  for (std::size_t i = 0; i < one.size(); ++i) {
    for (std::size_t j = 0; j < one.size(); ++j) {
      if (std::string(one).replace(i, 1, 1, 'a') == std::string(other).replace(j, 1, 1, 'a'))
        return one != other;
    }
  }
  return false;
}

}  // namespace

bool Slipped::is_caught_by(const Case& example) const {
  const Query& query = example.query;
  if (example.words->size() > most_words || !example.has_one_length()) return false;
  if (rules == query.rules) return length(query.begin, query.end, *example.words) != query.length;
  if (rules == Rules::free) return false;
  // Its author would have put the end word in the list.
  Words words = *example.words;
  if (!listed(words, query.end)) words.push_back(query.end);
  return length(query.begin, query.end, words) != query.length;
}

int search_with_no_slip(Text begin, Text end, const Words& words) {
  return breadth_first<Slip::none>(begin, end, words);
}

std::span<const Slipped> slipped_solvers() {
  using enum Slip;
  constexpr std::size_t few_words = 100;
  static const std::vector<Slipped> all{
      {"never tries z", breadth_first<no_z>},
      {"reads the queue's size as it drains", breadth_first<size_read_again>},
      {"alternates ends by word", alternates_by_word},
      {"does not look the end up", breadth_first<end_not_checked>},
      {"has a case for two words", breadth_first<two_word_lists>},
      {"counts steps", breadth_first<counts_steps>},
      {"takes the first path", first_depth_first_path},
      {"has no visited set", breadth_first<no_visited_set>},
      {"counts differing letters", letters_to_change},
      {"is one too long", breadth_first<one_too_long>},
      {"never tries z, under free rules", breadth_first<free_no_z>, Rules::free},
      {"counts dequeued words", breadth_first<free_counts_dequeues>, Rules::free},
      {"finds an unlisted end only at once", breadth_first<free_end_only_beside_begin>,
       Rules::free},
      {"never tries a", breadth_first<no_a>},
      {"misses one letter at one position", breadth_first<no_q_at_seven>},
      {"skips the first position", breadth_first<no_first_position>},
      {"skips the last position", breadth_first<no_last_position>},
      {"changes only eight positions", breadth_first<eight_positions>},
      {"does not put the letter back", breadth_first<letter_not_restored>},
      {"answers -1 for no ladder", breadth_first<minus_one_for_none>},
      {"has a case for one letter", breadth_first<one_letter_words>},
      {"needs the begin word listed", breadth_first<begin_must_be_listed>},
      {"loses the first word", breadth_first<first_word_lost>},
      {"loses the last word", breadth_first<last_word_lost>},
      {"counts in a signed byte", breadth_first<signed_byte>},
      {"counts in a byte", breadth_first<unsigned_byte>},
      {"gives up at depth 100", breadth_first<depth_100>},
      {"gives up at depth 1000", breadth_first<depth_1000>},
      {"drops what its queue cannot hold", breadth_first<queue_of_1024>},
      {"overwrites a full queue", breadth_first<queue_overwrites>},
      {"has room for 4096 words", breadth_first<table_of_4096>},
      {"keeps 200 words a level", breadth_first<beam_of_200>},
      {"never moves away from the end", breadth_first<never_moves_away>},
      {"packs words into 32 bits", breadth_first<five_bits_in_32>},
      {"trusts a 32-bit hash", breadth_first<hash_31_in_32>},
      {"is greedy", best_first<0, 1>},
      {"doubles its estimate", best_first<1, 2>},
      {"relaxes ten times", relaxing<one_apart, 10>, Rules::listed, few_words},
      {"takes a swap for one change", relaxing<one_run_apart>, Rules::listed, few_words},
      {"compares eight letters", relaxing<ninth_letter_unread>, Rules::listed, few_words},
      {"codes the wildcard as a", relaxing<wildcard_is_a>, Rules::listed, few_words},
  };
  return all;
}

}  // namespace ladder
