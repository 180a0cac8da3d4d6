#pragma once

#include <vector>

#include "algorithms/tuned/word_graph.hpp"

namespace ladder {

/// Pruned landmark labelling (Akiba, Iwata and Yoshida, 2013). Each word keeps its distance to a
/// few landmarks, chosen so that any two words share one that lies on a shortest ladder.
class TwoHopLabels {
 public:
  /// Throws WouldNotFit or WouldTakeTooLong, nearly always from an estimate made before any label
  /// is.
  template <class Watch>
  TwoHopLabels(const WordGraph& graph, const Resources& resources, Watch watch);

  [[nodiscard]] int length(WordId one, WordId other) const;
  [[nodiscard]] std::size_t label_size(WordId word) const { return labels_[word].size(); }

 private:
  struct Entry {
    WordId landmark;  ///< Its rank, so each label is sorted as it is built.
    int steps;
  };

  std::vector<std::vector<Entry>> labels_;
};

}  // namespace ladder
