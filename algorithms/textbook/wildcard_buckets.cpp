// Files each word under its L wildcard patterns. Expanding a word then takes L look-ups in place
// of A·L, at the price of keeping up to N·L patterns of L letters each.

#include "algorithms/textbook/buckets.hpp"
#include "algorithms/textbook/numbered_words.hpp"

namespace ladder {
namespace {

template <class Watch>
class WildcardBuckets {
 public:
  NumberedWords<Watch> words;

  explicit WildcardBuckets(const Setup<Watch>& setup)
      : words(setup), buckets_(fill_buckets(setup.words, setup.watch)) {}

  int search(Ends<WordId> sources, Ends<WordId> targets) {
    return breadth_first(words.table, sources, targets, words.watch, [&](WordId id, auto visit) {
      for_each_pattern(words.table[id], words.watch, [&](const std::string& pattern) {
        const std::vector<WordId>& bucket = buckets_.at(pattern);
        count_lookup(words.watch, pattern, true);
        words.watch.tried(bucket.size());
        for (const WordId other : bucket) visit(other);
      });
    });
  }

 private:
  Buckets buckets_;
};

}  // namespace

SolverKind wildcard_buckets_solver() {
  return {.name = "wildcard-buckets",
          .idea = "h*t → the words that match",
          .bounds = {.prepare = {.n = 1, .l = 2},
                     .query = {.n = 1, .l = 2, .a = 1},  // Exactly, N·L·(L + A).
                     .space = {.n = 1, .l = 2}},
          .prepare = prepare<WildcardBuckets>,
          .repays_against = "level-count",
          .role = Role::landmark};
}

}  // namespace ladder
