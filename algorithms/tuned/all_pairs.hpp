#pragma once

#include <array>

#include "algorithms/tuned/word_graph.hpp"

namespace ladder {

/// Finds the steps between every two words of a component, which must be fewer than 255.
class AllPairs {
 public:
  /// Without `vector_instructions`, it uses only those that every processor of this kind has.
  AllPairs(const WordGraph& graph, bool vector_instructions);

  /// Writes a triangle: for each of the members in turn, its steps to those before it.
  /// Returns how many times a word took a step, which is tallied once a level.
  std::uint64_t fill(std::span<const WordId> members, std::uint8_t* triangle);

 private:
  /// A bit for each of 256 searches.
  struct alignas(32) Lanes {
    using Bits = std::uint64_t __attribute__((vector_size(32)));
    Bits bits;
  };

  static constexpr WordId width = 256;
  static constexpr std::size_t most_planes = 8;

  void renumber(std::span<const WordId> members);
  void sweep_all(std::uint8_t* triangle);
  void sweep_all_with_avx2(std::uint8_t* triangle);
  void start(WordId first);
  void take_step(Lanes* plane);
  void write_rows(WordId first, std::size_t planes, std::uint8_t* triangle);

  const WordGraph& graph_;
  bool has_avx2_ = false;
  std::uint64_t expanded_ = 0;

  // The component on its own, with its words numbered in the members' order and then its hubs.
  std::vector<WordId> numbers_;
  std::vector<WordId> vertices_;
  WordId words_ = 0;
  std::vector<std::uint32_t> starts_;
  std::vector<WordId> entries_;
  std::vector<WordId> by_degree_;

  std::vector<WordId> unfinished_;
  std::vector<Lanes> reached_;
  std::vector<Lanes> next_;
  std::array<std::vector<Lanes>, most_planes> planes_;
};

}  // namespace ladder
