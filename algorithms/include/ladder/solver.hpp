#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include <ladder/dictionary.hpp>
#include <ladder/rules.hpp>

namespace ladder {

struct WordPair {
  std::string_view begin;
  std::string_view end;
};

/// Answers queries on one dictionary. It has scratch space, so each thread needs its own.
class Solver {
 public:
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  /// The number of words in a shortest ladder, both ends included, or 0 if there is none.
  /// The ends may hold letters that no word has. Ends of another length than the dictionary's
  /// words, or that are not UTF-8, have no ladder.
  int length(std::string_view begin, std::string_view end, Rules rules = Rules::listed) {
    return answer(begin, end, rules);
  }

  /// The `length` of each pair. `labels` and `indexed` overlap the pairs' cache misses.
  std::vector<int> lengths(std::span<const WordPair> pairs, Rules rules = Rules::listed) {
    std::vector<int> found(pairs.size());
    answer_all(pairs, rules, found);
    return found;
  }

 private:
  friend class SolverBase;
  Solver() = default;
  virtual int answer(std::string_view begin, std::string_view end, Rules rules) = 0;
  virtual void answer_all(std::span<const WordPair> pairs, Rules rules, std::span<int> lengths) = 0;
};

/// Prepares the named solver, which keeps the dictionary alive. Throws std::invalid_argument on an
/// unknown name, and std::bad_alloc if its index would pass half of the machine's memory.
[[nodiscard]] std::unique_ptr<Solver> make_solver(std::string_view name,
                                                  const Dictionary& dictionary);

}  // namespace ladder
