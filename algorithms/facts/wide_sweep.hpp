#pragma once

#include <utility>
#include <vector>

#include "algorithms/tuned/word_graph.hpp"

namespace ladder {

/// Up to 64 breadth-first searches at once, one to a bit, so that they share each edge they cross
/// in the same step (Then and others, "The More the Merrier", 2014).
class WideSweep {
 public:
  using Searches = std::uint64_t;
  static constexpr std::size_t width = 64;

  explicit WideSweep(const WordGraph& graph) : graph_(graph), states_(graph.vertex_count()) {}

  /// Calls `arrive(word, searches, steps)` for the searches that reach a word in so many steps,
  /// nearest first. Bit i is the search from `sources[i]`.
  void run(Ends<WordId> sources, auto arrive) {
    for (std::size_t i = 0; i < sources.size(); ++i) offer(sources[i], Searches{1} << i);
    for (int steps = 0; !offered_.empty(); ++steps) {
      for (const auto& [word, searches] : take(offered_)) {
        arrive(word, searches, steps);
        for (const WordId entry : graph_.list(word)) offer(entry, searches);
      }
      for (const auto& [hub, searches] : take(offered_hubs_)) {
        for (const WordId member : graph_.list(hub)) offer(member, searches);
      }
    }
    for (const WordId vertex : touched_) states_[vertex] = {};
    touched_.clear();
  }

 private:
  struct State {
    Searches seen = 0;
    Searches fresh = 0;
  };
  using Level = std::vector<std::pair<WordId, Searches>>;

  void offer(WordId vertex, Searches searches) {
    State& state = states_[vertex];
    const Searches fresh = searches & ~state.seen;
    if (fresh == 0) return;
    if (state.seen == 0) touched_.push_back(vertex);
    if (state.fresh == 0) (graph_.is_hub(vertex) ? offered_hubs_ : offered_).push_back(vertex);
    state.seen |= fresh;
    state.fresh |= fresh;
  }

  const Level& take(std::vector<WordId>& offered) {
    level_.clear();
    for (const WordId vertex : offered) {
      level_.emplace_back(vertex, std::exchange(states_[vertex].fresh, 0));
    }
    offered.clear();
    return level_;
  }

  const WordGraph& graph_;
  std::vector<State> states_;
  std::vector<WordId> offered_;
  std::vector<WordId> offered_hubs_;
  std::vector<WordId> touched_;
  Level level_;
};

}  // namespace ladder
