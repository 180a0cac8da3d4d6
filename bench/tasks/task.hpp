// What a judge or a course asks: how a solution is called, on what, and how it answers.
// docs/tasks.md describes the file that says so.
#pragma once

#include <memory>

#include "bench/tasks/answer_form.hpp"
#include "datasets/cases.hpp"

namespace ladder {

inline constexpr int task_version = 1;

/// What a task promises of a size. A `most` of 0 is no limit.
struct Promise {
  std::size_t least = 0;
  std::size_t most = 0;

  [[nodiscard]] bool allows(std::size_t size) const { return size == nearest_to(size); }
  [[nodiscard]] bool is_fixed() const { return most != 0 && least == most; }
  [[nodiscard]] std::size_t nearest_to(std::size_t size) const {
    return std::max(least, most == 0 ? size : std::min(size, most));
  }
};

/// The usual search in Python keeps this several times over on 5,000 words of ten letters, and one
/// that scans the list for each word does not.
inline constexpr double usual_time_limit = 2;

struct Task {
  std::string name;  ///< As `--task` takes it. Empty if nothing says which task it is.
  std::string idea;
  std::string text;  ///< Of its file.

  // A function.
  Words functions;       ///< Its names.
  bool by_name = false;  ///< Such a name is a sure sign of this task.
  Words arguments{"begin", "end", "words"};
  /// The words are given as `arguments` says, and not as the function would like them.
  bool fixes_container = false;
  bool capital_ends = false;  ///< The two ends are given so, whatever the words are.
  std::string setup;

  // A whole program. These are patterns; see program_text.hpp.
  std::string command_line;
  std::string opening;
  std::string input;
  std::string output = "{answer}";
  std::string none_output;  ///< In place of `output` where there is no ladder, if it is not empty.
  std::string separator;

  std::string file;  ///< In the working folder, with a word a line.

  std::optional<RuleSet> rules;
  std::string letters;      ///< In lower case. Empty: any.
  bool upper_case = false;  ///< The words are given so.
  Promise length;
  Promise words;
  std::size_t checked_words = 0;         ///< If not 0, `check` keeps to lists this short.
  double time_limit = usual_time_limit;  ///< Seconds for one case, whatever its size.
  bool mixed_lengths = false;
  bool always_a_ladder = false;
  bool few_dead_ends = false;  ///< So a search may keep every ladder that it has begun.

  const AnswerForm* form = &form_of_a_length();
  Notation notation;

  [[nodiscard]] bool gives_a_set() const { return std::ranges::count(arguments, "set") > 0; }
  [[nodiscard]] bool is_program() const { return !input.empty() || !command_line.empty(); }
  /// A solution may read a file once, as it starts, so each list needs a new process.
  [[nodiscard]] bool starts_anew() const { return is_program() || !file.empty(); }
  [[nodiscard]] bool takes_mixed_lengths() const {
    return mixed_lengths || rules == RuleSet::edits;
  }

  /// What is wrong with an answer, or nothing if it is right.
  [[nodiscard]] std::optional<std::string> fault(std::string_view answer, const Words& list,
                                                 const Query& query) const {
    return form->fault(answer, {list, query, notation});
  }
};

/// What the user has said of how their solvers are to be judged.
struct Assignment {
  std::shared_ptr<const Task> task;  ///< Null: it is inferred.
  std::string entry;                 ///< The function to call, perhaps after its class.
  std::optional<RuleSet> rules;      ///< In place of the task's.

  [[nodiscard]] bool is_program() const { return task && task->is_program(); }
  /// Differs between any two that may judge differently.
  [[nodiscard]] std::string signature() const;
};

std::span<const Task> built_in_tasks();

/// By a built-in one's name, or from a file. Throws InputError, with the line of a mistake.
Task load_task(const std::string& name);

/// A short ladder that keeps the task's promises of letters and length.
Case simple_case(const Task& task);

}  // namespace ladder
