#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/rules.hpp>

namespace ladder {

/// Finds the ladders themselves, among words of any mix of lengths. Any number of threads may call
/// it at once, and copies share one index. An end may be any text: if the ends differ in length or
/// are not UTF-8, they have no ladder.
class Finder {
 public:
  using Ladder = std::vector<std::string>;

  /// Builds the index. The words of each length are taken, or refused, as by Dictionary.
  explicit Finder(const std::vector<std::string>& words);

  // No moves, so that no finder is ever left without its index.
  Finder(const Finder&) = default;
  Finder& operator=(const Finder&) = default;
  ~Finder() = default;

  /// The number of words in a shortest ladder, both ends included, or 0 if there is none.
  [[nodiscard]] int length(std::string_view begin, std::string_view end,
                           Rules rules = Rules::listed) const;

  /// One shortest ladder, always the same one. Empty if there is none.
  [[nodiscard]] Ladder ladder(std::string_view begin, std::string_view end,
                              Rules rules = Rules::listed) const;

  /// Visits the shortest ladders one at a time, in code point order, while `visit` returns true.
  void for_each_ladder(std::string_view begin, std::string_view end,
                       const std::function<bool(const Ladder&)>& visit,
                       Rules rules = Rules::listed) const;

  /// How many shortest ladders there are, without listing them. It is in decimal, since it can pass
  /// 64 bits.
  [[nodiscard]] std::string count_ladders(std::string_view begin, std::string_view end,
                                          Rules rules = Rules::listed) const;

  /// The listed words that differ from this text in exactly one letter, in code point order.
  [[nodiscard]] std::vector<std::string> neighbours(std::string_view word) const;

 private:
  struct Index;
  std::shared_ptr<const Index> index_;
};

}  // namespace ladder
