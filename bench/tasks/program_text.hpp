// What a whole program is given, and what its output means. A task's patterns are text in which
// each {placeholder} stands for a value.
#pragma once

#include "bench/tasks/task.hpp"

namespace ladder {

/// One list, and what is asked of it.
struct TestSet {
  Words words;
  Queries queries;
};

/// The cases in order. Those that follow each other on one list are one set.
std::vector<TestSet> sets_of(std::span<const Case> cases);

std::vector<std::string_view> placeholders_in(std::string_view pattern);

/// With one space for each run of white space, and none at the ends.
std::string single_spaced(std::string_view text);

/// Whether one run may be given several queries.
bool takes_pairs(const Task& task);

std::string words_file_text(const Task& task, const Words& words);
Words program_arguments(const Task& task, const TestSet& set);

/// There may be several sets only if the task has an opening.
std::string program_input(const Task& task, std::span<const TestSet> sets);

/// What a right program prints. Where several ladders are right, this has one of them.
std::string program_output(const Task& task, std::span<const TestSet> sets);

/// Each query's answer as a function would give it, for the task's form to judge. Nothing if the
/// output has more or fewer answers than there are queries, or one that is not in the task's form.
std::optional<Words> program_answers(const Task& task, std::span<const TestSet> sets,
                                     std::string_view output);

/// For a function's task: that of a program which is given the same, and prints the same answers.
Task as_a_program(Task task);

}  // namespace ladder
