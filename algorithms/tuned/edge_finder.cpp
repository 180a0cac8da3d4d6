// In sorted order, words that differ only in the last letter lie side by side. One stable counting
// sort by that letter moves it to the front of the order, and then words that differ only in the
// letter before it lie side by side; and so on round the word. Nothing is hashed, and every pass
// streams. All positions but the first are done among the words of one first letter, which fit in
// cache when the whole dictionary does not.

#include "algorithms/tuned/edge_finder.hpp"

#include <array>
#include <cstring>
#include <numeric>

#include "algorithms/tuned/parallel.hpp"

namespace ladder {
namespace {

/// A word, followed by rubbish up to `Width` letters, that carries its id through the sorts.
template <std::size_t Width>
struct Item {
  std::array<char, Width> letters;
  WordId id;

  std::size_t operator[](std::size_t position) const { return letter_index(letters[position]); }
};

/// Compares items on all letters but one.
template <std::size_t Width>
class SamePattern {
 public:
  SamePattern(std::size_t length, std::size_t wildcard) {
    for (std::size_t position = 0; position < length; ++position) {
      if (position != wildcard) masks_[position / 8] |= std::uint64_t{0xff} << (8 * (position % 8));
    }
  }

  bool operator()(const Item<Width>& one, const Item<Width>& other) const {
    std::uint64_t difference = 0;
    for (std::size_t block = 0; block < Width / 8; ++block) {
      difference |= (load(one, block) ^ load(other, block)) & masks_[block];
    }
    return difference == 0;
  }

 private:
  static std::uint64_t load(const Item<Width>& item, std::size_t block) {
    std::uint64_t letters = 0;
    std::memcpy(&letters, &item.letters[8 * block], sizeof letters);
    return letters;
  }

  std::array<std::uint64_t, Width / 8> masks_{};
};

/// Items being sorted, and the room they are sorted into.
template <std::size_t Width>
class Sorter {
 public:
  using Items = std::span<Item<Width>>;
  static constexpr std::size_t max_digits = 1024;
  using Starts = std::array<WordId, max_digits + 1>;

  Sorter(Items items, Items spare, std::size_t length, std::size_t alphabet_size, EdgeBatch& batch)
      : items_(items),
        spare_(spare),
        length_(length),
        alphabet_size_(alphabet_size),
        batch_(batch),
        later_(items.size() + 1) {}

  [[nodiscard]] Items items() const { return items_; }
  [[nodiscard]] Items spare() const { return spare_; }

  void sort_by(std::size_t position) {
    sort_by_digit(alphabet_size_, [=](const Item<Width>& item) { return item[position]; });
  }

  /// Sorts by all positions but the first, two to a pass where the counters stay in cache.
  void sort_by_all_but_first() {
    const std::size_t letters = alphabet_size_;
    std::size_t position = length_ - 1;
    for (; position >= 2 && letters * letters <= std::min(max_digits, items_.size());
         position -= 2) {
      sort_by_digit(letters * letters, [=](const Item<Width>& item) {
        return (item[position - 1] * letters) + item[position];
      });
    }
    for (; position >= 1; --position) sort_by(position);
  }

  /// Where each digit's items would start, if sorted by it; and then their number.
  [[nodiscard]] Starts starts(std::size_t digits, auto digit_of) const {
    Starts starts;
    std::fill_n(starts.begin(), digits + 1, 0);
    for (const Item<Width>& item : items_) ++starts[digit_of(item) + 1];
    std::partial_sum(starts.begin(), starts.begin() + digits + 1, starts.begin());
    return starts;
  }

  /// Notes the edges between items that lie side by side and differ only at this position.
  /// Pairs one place apart come first, then two apart, and so on: flat loops with no branch to
  /// miss.
  void collect_edges(std::size_t position) {
    const SamePattern<Width> same(length_, position);
    const Item<Width>* const items = items_.data();
    WordId* later = later_.data();
    for (WordId place = 1; place < items_.size(); ++place) {
      *later = place;
      later += same(items[place], items[place - 1]);
    }
    count_comparisons(items_.size());
    std::span<WordId> pairs = without_large_cliques({later_.data(), later});

    for (WordId gap = 1; !pairs.empty(); ++gap) {
      Flat<Edge>& edges = gap == 1 ? batch_.spanning : batch_.further;
      edges.resize(edges.size() + pairs.size());
      Edge* edge = &edges[edges.size() - pairs.size()];
      later = pairs.data();
      for (const WordId place : pairs) {
        *edge++ = {items[place - gap].id, items[place].id};
        *later = place;
        later += place > gap && same(items[place], items[place - gap - 1]);
      }
      count_comparisons(pairs.size());
      pairs = {pairs.data(), later};
    }
  }

 private:
  void sort_by_digit(std::size_t digits, auto digit_of) {
    Starts next = starts(digits, digit_of);
    Item<Width>* const sorted = spare_.data();
    const Item<Width>* item = items_.data();
    // Four places are taken before any is written, so that the writes do not hold up the reads.
    for (std::size_t left = items_.size() / 4; left > 0; --left) {
      const std::array digit{digit_of(item[0]), digit_of(item[1]), digit_of(item[2]),
                             digit_of(item[3])};
      const std::array places{next[digit[0]]++, next[digit[1]]++, next[digit[2]]++,
                              next[digit[3]]++};
      for (const WordId place : places) sorted[place] = *item++;
    }
    for (const Item<Width>& last : items_.last(items_.size() % 4))
      sorted[next[digit_of(last)]++] = last;
    std::swap(items_, spare_);
    batch_.work.copied += items_.size() * length_;
  }

  /// `places` holds each member of a clique but its first, so a clique is a run of places.
  std::span<WordId> without_large_cliques(std::span<WordId> places) {
    constexpr std::size_t reach = EdgeBatch::large_clique - 2;
    std::size_t kept = 0;
    for (std::size_t at = 0; at < places.size();) {
      if (at + reach >= places.size() || places[at + reach] != places[at] + reach) [[likely]] {
        places[kept++] = places[at++];
        continue;
      }
      std::vector<WordId>& members = batch_.large_cliques.emplace_back();
      WordId place = places[at];
      members.push_back(items_[place - 1].id);
      for (; at < places.size() && places[at] == place; ++at) members.push_back(items_[place++].id);
    }
    return places.first(kept);
  }

  void count_comparisons(std::size_t pairs) {
    batch_.work.candidates += pairs;
    batch_.work.compared += pairs * (length_ - 1);
  }

  Items items_;
  Items spare_;
  std::size_t length_;
  std::size_t alphabet_size_;
  EdgeBatch& batch_;
  Flat<WordId> later_;
};

template <std::size_t Width>
Flat<Item<Width>> padded_items(const WordTable& words) {
  Flat<Item<Width>> items(words.size());
  const char* letters = words[0].begin();
  const std::size_t length = words.length();
  for (Item<Width>& item : items) {
    std::memcpy(item.letters.data(), letters, Width);
    letters += length;
  }
  return items;
}

template <std::size_t Width>
FoundEdges find_edges(const WordTable& words, std::size_t alphabet_size, unsigned threads) {
  const std::size_t length = words.length();
  FoundEdges found{WordTable(words.size(), length), {}, std::vector<EdgeBatch>(alphabet_size)};
  Flat<Item<Width>> items = padded_items<Width>(words);
  Flat<Item<Width>> spare(words.size());
  found.across.work.copied += 2 * length * words.size();

  // One pass short of sorted, the order suits the first position, and that last pass gives the ids.
  Sorter<Width> all(items, spare, length, alphabet_size, found.across);
  all.sort_by_all_but_first();
  const auto starts = all.starts(alphabet_size, [](const Item<Width>& item) { return item[0]; });
  auto next = starts;
  const auto sorted = all.spare();
  for (Item<Width>& item : all.items()) {
    item.id = next[item[0]]++;
    sorted[item.id] = item;
  }
  found.across.work.copied += words.size() * length;
  all.collect_edges(0);
  char* letters = found.sorted_words.letters(0);
  for (const Item<Width>& item : sorted) {  // Each copy's excess is overwritten by the next.
    std::memcpy(letters, item.letters.data(), Width);
    letters += length;
  }

  for_each_in_parallel(alphabet_size, threads, [&](std::size_t letter) {
    const std::size_t size = starts[letter + 1] - starts[letter];
    if (size < 2) return;
    Sorter<Width> part(sorted.subspan(starts[letter], size),
                       all.items().subspan(starts[letter], size), length, alphabet_size,
                       found.within[letter]);
    for (std::size_t position = length - 1; position > 0; --position) {
      part.collect_edges(position);
      if (position > 1) part.sort_by(position);
    }
  });
  return found;
}

}  // namespace

FoundEdges find_edges(const WordTable& words, std::size_t alphabet_size, unsigned threads) {
  if (words.size() == 0) return {};
  if (words.length() <= 8) return find_edges<8>(words, alphabet_size, threads);
  if (words.length() <= 16) return find_edges<16>(words, alphabet_size, threads);
  if (words.length() <= 32) return find_edges<32>(words, alphabet_size, threads);
  return find_edges<max_word_length>(words, alphabet_size, threads);
}

}  // namespace ladder
