// 256 breadth-first searches at once, one to a bit. In each step, a word takes in the bits of its
// neighbours. Words are taken in order of degree, so the loop over neighbours is well predicted.
//
// Distances are kept as bit planes of a Gray code. From k - 1 to k that code changes in one bit, so
// step k flips one plane, for the searches that have not yet arrived. Planes become bytes only at
// the end. Search 32·i + j has bit i of byte j, so that this takes only shifts and masks.

#include "algorithms/tuned/all_pairs.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace ladder {

AllPairs::AllPairs(const WordGraph& graph, [[maybe_unused]] bool vector_instructions)
    : graph_(graph), numbers_(graph.vertex_count(), no_word) {
#ifdef __x86_64__
  has_avx2_ = vector_instructions && __builtin_cpu_supports("avx2");
#endif
}

void AllPairs::renumber(std::span<const WordId> members) {
  words_ = static_cast<WordId>(members.size());
  vertices_.assign(members.begin(), members.end());
  for (WordId number = 0; number < words_; ++number) numbers_[members[number]] = number;
  starts_.assign(1, 0);
  entries_.clear();
  for (std::size_t number = 0; number < vertices_.size(); ++number) {
    for (const WordId entry : graph_.list(vertices_[number])) {
      if (numbers_[entry] == no_word) {
        numbers_[entry] = static_cast<WordId>(vertices_.size());
        vertices_.push_back(entry);
      }
      entries_.push_back(numbers_[entry]);
    }
    starts_.push_back(static_cast<std::uint32_t>(entries_.size()));
  }
  by_degree_.resize(words_);
  std::iota(by_degree_.begin(), by_degree_.end(), 0);
  std::ranges::sort(by_degree_, {}, [&](WordId word) {
    return std::pair(starts_[word + 1] - starts_[word], word);
  });
}

// These four are inlined, so that they are compiled once for each set of instructions.

[[gnu::always_inline]] inline void AllPairs::start(WordId first) {
  const auto lane_of = [](WordId search, Lanes& lanes) {
    lanes.bits[search % 32 / 8] |= std::uint64_t{1} << ((search % 8 * 8) + (search / 32));
  };
  const WordId searches = std::min(width, words_ - first);
  Lanes used{};
  for (WordId search = 0; search < searches; ++search) lane_of(search, used);
  // A lane with no search has arrived everywhere.
  const Lanes idle{~used.bits};
  reached_.resize(vertices_.size());
  next_.resize(vertices_.size());
  for (Lanes& lanes : reached_) lanes.bits = idle.bits;
  for (Lanes& hub : std::span(next_).subspan(words_)) hub.bits = idle.bits;
  for (WordId search = 0; search < searches; ++search) lane_of(search, reached_[first + search]);
  unfinished_ = by_degree_;
}

[[gnu::always_inline]] inline void AllPairs::take_step(Lanes* plane) {
  Lanes* const reached = reached_.data();
  Lanes* const next = next_.data();
  const std::uint32_t* const starts = starts_.data();
  const WordId* const entries = entries_.data();
  const auto take_in = [=](WordId vertex, Lanes& lanes) {
    Lanes::Bits bits = reached[vertex].bits;
    for (std::uint32_t at = starts[vertex]; at < starts[vertex + 1]; ++at)
      bits |= reached[entries[at]].bits;
    lanes.bits = bits;
  };
  for (WordId hub = words_; hub < vertices_.size(); ++hub) take_in(hub, reached[hub]);

  // A word drops out a step after its last search arrives, when both of its copies say so.
  WordId* kept = unfinished_.data();
  for (const WordId word : unfinished_) {
    const Lanes::Bits waiting = ~reached[word].bits;
    plane[word].bits ^= waiting;
    take_in(word, next[word]);
    *kept = word;
    kept += (waiting[0] | waiting[1] | waiting[2] | waiting[3]) != 0 ? 1 : 0;
  }
  expanded_ += unfinished_.size();
  unfinished_.resize(static_cast<std::size_t>(kept - unfinished_.data()));
  std::swap(reached_, next_);
}

[[gnu::always_inline]] inline void AllPairs::write_rows(WordId first, std::size_t planes,
                                                        std::uint8_t* triangle) {
  constexpr std::uint64_t low_bits = 0x0101'0101'0101'0101;
  for (std::size_t word = first + 1; word < words_; ++word) {
    std::array<Lanes, width / sizeof(Lanes)> bytes{};
    Lanes::Bits binary{};
    for (std::size_t plane = planes; plane-- > 0;) {
      binary ^= planes_[plane][word].bits;
#pragma GCC unroll 8
      for (std::size_t part = 0; part < bytes.size(); ++part)
        bytes[part].bits = (bytes[part].bits << 1U) | ((binary >> part) & low_bits);
    }
    std::memcpy(triangle + (word * (word - 1) / 2) + first, bytes.data(),
                std::min<std::size_t>(width, word - first));
  }
}

[[gnu::always_inline]] inline void AllPairs::sweep_all(std::uint8_t* triangle) {
  for (WordId first = 0; first + 1 < words_; first += width) {
    start(first);
    std::size_t planes = 0;
    for (unsigned step = 1; !unfinished_.empty(); ++step) {
      const auto plane = static_cast<std::size_t>(std::countr_zero(step));
      if (plane == planes) planes_[planes++].assign(words_, Lanes{});
      take_step(planes_[plane].data());
    }
    write_rows(first, planes, triangle);
  }
}

#ifdef __x86_64__
[[gnu::target("avx2")]]
#endif
void AllPairs::sweep_all_with_avx2(std::uint8_t* triangle) {
  sweep_all(triangle);
}

std::uint64_t AllPairs::fill(std::span<const WordId> members, std::uint8_t* triangle) {
  expanded_ = 0;
  renumber(members);
  has_avx2_ ? sweep_all_with_avx2(triangle) : sweep_all(triangle);
  return expanded_;
}

}  // namespace ladder
