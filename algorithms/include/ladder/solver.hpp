#pragma once

#include <memory>
#include <string_view>

#include <ladder/dictionary.hpp>
#include <ladder/rules.hpp>

namespace ladder {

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

 private:
  friend class SolverBase;
  Solver() = default;
  virtual int answer(std::string_view begin, std::string_view end, Rules rules) = 0;
};

/// Prepares the named solver, which keeps the dictionary alive. Throws std::invalid_argument on an
/// unknown name, and std::bad_alloc if its index would pass half of the machine's memory.
[[nodiscard]] std::unique_ptr<Solver> make_solver(std::string_view name,
                                                  const Dictionary& dictionary);

}  // namespace ladder
