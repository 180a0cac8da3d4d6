// What a solver may be asked for. A form knows how its answers are written, and judges them.
// An answer is JSON with no spaces, but it comes from a solver, so it may be anything.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "datasets/queries.hpp"

namespace ladder {

/// How a task wants its answers written.
struct Notation {
  /// The `none` of a task that wants the two ends alone where there is no ladder.
  static constexpr std::string_view ends_alone = "[begin, end]";

  std::string none;           ///< For no ladder. Empty: 0, or an empty list or nothing.
  bool counts_steps = false;  ///< And not words.
  bool is_sorted = false;     ///< Of all ladders.
  bool is_any_case = false;
  bool takes_empty_too = false;  ///< An empty list is as good as `none`.

  [[nodiscard]] std::string of(int length) const {
    if (length == 0) return none.empty() ? "0" : none;
    return std::to_string(length - (counts_steps ? 1 : 0));
  }
};

/// No judge asks for more ladders than this: printing them would take all the time.
inline constexpr std::size_t most_ladders = 5000;

struct Question {
  const Words& words;
  const Query& query;
  const Notation& notation;
};

struct AnswerForm {
  /// This says how a whole program's output is read: as a line, as words, or as a ladder a line.
  enum class Holds : std::uint8_t { value, ladder, ladders };

  std::string_view name;
  std::string_view meaning;  ///< Completes "It returns".
  Holds holds = Holds::value;
  /// Whether this has the form of an answer that finds a ladder, right or not.
  bool (*finds_ladder)(std::string_view answer) = nullptr;
  /// What is wrong with an answer, or nothing if it is right.
  std::optional<std::string> (*fault)(std::string_view answer, const Question&) = nullptr;
  /// Whether the answer is small enough for `check` to ask.
  bool (*is_fair)(const Question&) = [](const Question& /*question*/) { return true; };

  [[nodiscard]] bool is_length() const;
};

/// Generated from the list in CMakeLists.txt. The first is the length, which ours all solve.
std::span<const AnswerForm> answer_forms();

inline const AnswerForm& form_of_a_length() { return answer_forms().front(); }
inline bool AnswerForm::is_length() const { return name == form_of_a_length().name; }

/// By the name of a form, as results store it.
inline bool holds_ladders(std::string_view name) {
  return std::ranges::any_of(answer_forms(), [&](const AnswerForm& form) {
    return form.name == name && form.holds != AnswerForm::Holds::value;
  });
}

}  // namespace ladder
