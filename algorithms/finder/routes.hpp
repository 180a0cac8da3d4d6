// The index of a Finder's words of one length, and its searches.
#pragma once

#include <array>
#include <memory>
#include <mutex>

#include <ladder/finder.hpp>

#include "algorithms/core/lexicon.hpp"
#include "algorithms/core/word_index.hpp"
#include "algorithms/tuned/word_graph.hpp"

namespace ladder {

/// What one search found. Every shortest ladder takes one word from each level in turn.
struct Route {
  int length = no_ladder;
  std::vector<Ends<WordId>> levels;  ///< For each place between the ends.
  std::size_t meeting_level = 0;     ///< Counted from the begin word, which is 0.
  Word meeting;                      ///< On a shortest ladder, if there are levels.
};

class Routes {
 public:
  /// There must be at least one word.
  Routes(const Dictionary& dictionary, const Resources& resources);
  Routes(const Routes&) = delete;
  Routes& operator=(const Routes&) = delete;
  ~Routes();

  /// The route is valid for as long as this holds its thread's scratch space.
  struct Found {
    std::unique_lock<std::mutex> lock;
    const Route& route;
  };

  [[nodiscard]] Found search(std::string_view begin, std::string_view end, Rules rules) const;

  /// The route's ladder through its meeting word. It must have levels.
  [[nodiscard]] Finder::Ladder ladder(const Route& route, std::string_view begin,
                                      std::string_view end) const;

  /// In order. The text need not be listed.
  [[nodiscard]] std::vector<WordId> neighbours(std::string_view text) const;

  [[nodiscard]] const WordGraph& graph() const { return graph_; }
  [[nodiscard]] const WordIndex& index() const { return index_; }
  [[nodiscard]] std::string text(WordId word) const { return alphabet_.text(graph_.words()[word]); }

 private:
  struct Scratch;

  /// A cache line each, so that threads do not slow each other.
  struct alignas(64) Slot {
    std::mutex mutex;
    std::unique_ptr<Scratch> scratch;
  };

  Dictionary dictionary_;
  const Alphabet& alphabet_;
  WordGraph graph_;
  WordIndex index_;
  mutable std::array<Slot, 128> slots_;
};

}  // namespace ladder
