// What the kinds of fault share. Words are built as codes from 0 and spelled out at the end, and
// every answer comes from the oracle, never from how the case was built.
//
// A seed must give the same cases under every compiler, so no call may have two arguments that
// draw.
#pragma once

#include <span>

#include "bench/check/stream.hpp"

namespace ladder {

Words spelled(Words words);

class CaseMaker {
 public:
  CaseMaker(const StreamShape& limits, RuleSet under)
      : shape(limits),
        rules(end_rules(under)),
        edits(under == RuleSet::edits),
        random(limits.seed) {}

  const StreamShape shape;
  const Rules rules;
  const bool edits;
  Random random;
  Cases cases;

  [[nodiscard]] std::size_t length_near(std::size_t length) const;
  [[nodiscard]] char letter_after(char letter, std::size_t steps) const;
  std::string any_word(std::size_t length);
  std::string changed(std::string word, std::size_t position);

  /// Words from a space only a few times larger, so that ladders are common but not certain.
  Words dense_words(std::size_t length, std::size_t count);

  /// The centre, a few of its neighbours, and then many of theirs.
  Words ball(const std::string& centre, std::size_t count);

  /// Nothing if the shape leaves no room for it.
  std::optional<Generated> from_family(std::string_view name, std::size_t count,
                                       std::size_t length);

  /// Under `free` rules the end word is sometimes left out.
  void add(Words words, const std::string& begin, const std::string& end);

  /// Under either rules it is.
  void add_with_any_ends(Words words, const std::string& begin, const std::string& end);

  /// Ladders that would exist if the two words were neighbours: as the ends, and in the middle.
  void add_gap(const std::string& one, const std::string& other);

  /// Joins the last words of two groups, and asks for the ladder between their first words.
  void add_bridged(const Words& near, const Words& far);

  /// With the words just as they are.
  void emit(Words words, const std::string& begin, const std::string& end);

 private:
  /// The begin word is listed or not, and either end may be first or last in the list.
  void shuffle_and_emit(Words words, const std::string& begin, const std::string& end);
};

/// The kind that a fault on a benchmark's dictionary belongs to.
inline constexpr std::string_view realistic_lists = "a list of realistic size";

struct FaultKind {
  std::string_view name;   ///< For a test's file.
  std::string_view shape;  ///< Completes "it is too slow on".
  void (*add_cases)(CaseMaker&) = nullptr;
  bool needs_every_case = false;  ///< They are few, and no one of them can stand for the others.
};

/// Generated from the list in CMakeLists.txt.
std::span<const FaultKind> fault_kinds();

}  // namespace ladder
