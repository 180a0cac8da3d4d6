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

/// A word, padded with zeros to `Width` letters, that carries its id through the sorts.
template <std::size_t Width>
struct Item {
  std::array<char, Width> letters;
  WordId id;
};

/// Compares items on all letters but one.
template <std::size_t Width>
class SamePattern {
 public:
  explicit SamePattern(std::size_t wildcard) {
    masks_.fill(~std::uint64_t{0});
    masks_[wildcard / 8] = ~(std::uint64_t{0xff} << (8 * (wildcard % 8)));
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
  using Starts = std::array<WordId, max_alphabet_size + 1>;

  Sorter(Items items, Items spare, std::size_t length, std::size_t alphabet_size, EdgeBatch& batch)
      : items_(items), spare_(spare), length_(length), alphabet_size_(alphabet_size), batch_(batch),
        later_(items.size() + 1) {}

  [[nodiscard]] Items items() const { return items_; }
  [[nodiscard]] Items spare() const { return spare_; }

  /// Where each letter's items would start, if sorted by this position.
  [[nodiscard]] Starts starts(std::size_t position) const {
    Starts starts;
    std::fill_n(starts.begin(), alphabet_size_ + 1, 0);
    for (const Item<Width>& item : items_) ++starts[letter_index(item.letters[position]) + 1];
    std::partial_sum(starts.begin(), starts.begin() + alphabet_size_ + 1, starts.begin());
    return starts;
  }

  void sort_by(std::size_t position) {
    Starts next = starts(position);
    Item<Width>* const sorted = spare_.data();
    for (const Item<Width>& item : items_) sorted[next[letter_index(item.letters[position])]++] = item;
    std::swap(items_, spare_);
    batch_.work.copied += items_.size() * length_;
  }

  /// Notes the edges between items that lie side by side and differ only at this position.
  /// Pairs one place apart come first, then two apart, and so on: flat loops with no branch to miss.
  void collect_edges(std::size_t position) {
    const SamePattern<Width> same(position);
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
  std::array<char, Width> mask{};
  std::fill_n(mask.begin(), words.length(), no_letter);
  Flat<Item<Width>> items(words.size());
  for (WordId id = 0; id < words.size(); ++id) {
    std::array<char, Width> letters;
    std::memcpy(letters.data(), words[id].begin(), Width);
    for (std::size_t i = 0; i < Width; ++i) letters[i] = static_cast<char>(letters[i] & mask[i]);
    items[id] = {letters, id};
  }
  return items;
}

template <std::size_t Width>
FoundEdges find_edges(const WordTable& words, std::size_t alphabet_size, unsigned threads) {
  const std::size_t length = words.length();
  FoundEdges found{WordTable(words.size(), length), {}, std::vector<EdgeBatch>(alphabet_size)};
  Flat<Item<Width>> items = padded_items<Width>(words);
  Flat<Item<Width>> spare(words.size());
  found.across.work.copied += 2 * words.size() * length;

  // One pass short of sorted, the order suits the first position, and that last pass gives the ids.
  Sorter<Width> all(items, spare, length, alphabet_size, found.across);
  for (std::size_t position = length - 1; position > 0; --position) all.sort_by(position);
  const auto starts = all.starts(0);
  auto next = starts;
  const auto sorted = all.spare();
  for (Item<Width>& item : all.items()) {
    item.id = next[letter_index(item.letters[0])]++;
    sorted[item.id] = item;
  }
  found.across.work.copied += words.size() * length;
  all.collect_edges(0);
  for (const Item<Width>& item : sorted) {  // Each copy's excess is overwritten by the next.
    std::memcpy(found.sorted_words.letters(item.id), item.letters.data(), Width);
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
