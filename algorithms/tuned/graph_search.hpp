// A search from both ends of a WordGraph. Ends in different components are answered from a label.
//
// The usual loop over a word's neighbours ends after a number of turns that no branch predictor can
// guess. Here the lists of many words are first copied end to end, in whole blocks, and one loop
// then marks them all without a branch. The copies are independent, so their cache misses overlap.
#pragma once

#include <algorithm>
#include <cstring>
#include <utility>

#include "algorithms/tuned/edge_finder.hpp"
#include "algorithms/tuned/two_ended.hpp"
#include "algorithms/tuned/word_graph.hpp"

namespace ladder {

/// It holds only scratch space, so several may share one graph.
template <class Watch>
class GraphSearch {
 public:
  GraphSearch(const WordGraph& graph, Watch watch)
      : watch_(watch),
        graph_(graph),
        ends_(graph.vertex_count()),
        gathered_(batch_size + longest_list + block_size) {}

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    const auto connected = [&](WordId source, WordId target) {
      return graph_.component(source) == graph_.component(target);
    };
    if (std::ranges::find_first_of(sources, targets, connected) == sources.end()) return no_ladder;
    const auto grow = [&](std::span<const WordId> level, Frontier& near, Stamp far, int length) {
      while (!level.empty()) {
        if (visit(gather(level, length), near, far)) return true;
      }
      return false;
    };
    return ends_.search(graph_.words(), sources, targets, watch_, grow);
  }

 private:
  static constexpr std::size_t batch_size = 128;
  static constexpr std::size_t block_size = WordGraph::padding;
  static constexpr std::size_t longest_list = max_word_length * EdgeBatch::large_clique;

  /// Takes words off the front of the level, and returns their lists end to end.
  std::span<const WordId> gather(std::span<const WordId>& level, int length) {
    const WordGraph::Lists lists = graph_.lists();
    WordId* const first = gathered_.data();
    WordId* end = first;
    auto word = level.begin();
    for (const auto last = level.end(); word != last && end < first + batch_size; ++word) {
      watch_.expand(graph_.words()[*word], length);
      const std::span<const WordId> list = lists[*word];
      std::memcpy(end, list.data(), block_size * sizeof(WordId));
      for (std::size_t done = block_size; done < list.size(); done += block_size) [[unlikely]] {
        std::memcpy(end + done, &list[done], block_size * sizeof(WordId));
      }
      end += list.size();
    }
    level = {word, level.end()};
    return {first, end};
  }

  /// Marks and queues the words that are new. True on meeting the far side.
  bool visit_words(std::span<const WordId> words, Frontier& near, Stamp far) {
    Stamp* const marks = ends_.marks();
    const Stamp stamp = near.stamp;
    const Stamp oldest = std::min(stamp, far);
    WordId* const tail = near.tail;
    std::size_t queued = 0;
#pragma GCC unroll 4
    for (const WordId next : words) {
      watch_.tried();
      const Stamp mark = std::exchange(marks[next], stamp);
      if (mark == far) [[unlikely]] {
        watch_.meet(graph_.words()[next]);
        return true;
      }
      if (mark < oldest) watch_.reach(graph_.words()[next]);
      tail[queued] = next;
      queued += mark < oldest;
    }
    near.tail += queued;
    return false;
  }

  /// The same for a mix of words and hubs. A hub's members are visited the first time it is met.
  bool visit(std::span<const WordId> entries, Frontier& near, Stamp far) {
    if (graph_.vertex_count() == graph_.word_count()) return visit_words(entries, near, far);
    WordId* const first = gathered_.data();
    WordId* end = first;
    for (const WordId entry : entries) {
      if (!graph_.is_hub(entry)) {
        *end++ = entry;
      } else if (std::exchange(ends_.marks()[entry], near.stamp) != near.stamp &&
                 visit_words(graph_.list(entry), near, far)) {
        return true;
      }
    }
    return visit_words({first, end}, near, far);
  }

  [[no_unique_address]] Watch watch_;
  const WordGraph& graph_;
  TwoEnded ends_;
  Flat<WordId> gathered_;
};

}  // namespace ladder
