#pragma once

#include <vector>

#include "algorithms/tuned/word_graph.hpp"

namespace ladder {

/// Breadth-first searches of whole components. Each costs only as much as the words it reaches.
class Sweep {
 public:
  static constexpr int unreached = -1;

  explicit Sweep(const WordGraph& graph) : graph_(graph), steps_(graph.vertex_count(), unreached) {}

  /// Returns the words reached, nearest first. They and `steps` hold until the next run.
  std::span<const WordId> run(Ends<WordId> sources) {
    for (const WordId word : order_) steps_[word] = unreached;
    for (const WordId hub : hubs_) steps_[hub] = unreached;
    order_.clear();
    hubs_.clear();
    for (const WordId source : sources) reach(source, 0);
    for (std::size_t next = 0; next < order_.size();) {
      const WordId word = order_[next++];
      const int steps = steps_[word] + 1;
      for (const WordId entry : graph_.list(word)) {
        if (!graph_.is_hub(entry)) {
          reach(entry, steps);
        } else if (steps_[entry] == unreached) {
          steps_[entry] = steps;
          hubs_.push_back(entry);
          for (const WordId member : graph_.list(entry)) reach(member, steps);
        }
      }
    }
    return order_;
  }

  std::span<const WordId> run(WordId source) { return run({&source, 1}); }

  [[nodiscard]] int steps(WordId word) const { return steps_[word]; }

 private:
  void reach(WordId word, int steps) {
    if (steps_[word] != unreached) return;
    steps_[word] = steps;
    order_.push_back(word);
  }

  const WordGraph& graph_;
  std::vector<int> steps_;
  std::vector<WordId> order_;
  std::vector<WordId> hubs_;
};

}  // namespace ladder
