// Which cases a solver's task could ask.
#pragma once

#include "bench/check/stream.hpp"
#include "bench/tasks/task.hpp"

namespace ladder {

/// The ends differ, the task's promises and rules are kept, and the answer is of a sane size.
bool judge_could_ask(const Task& task, const Case& example);

/// With no rules, any case is.
bool is_under(std::optional<RuleSet> rules, const Case& example);

/// Both of those: whether a case from a file is put to a solver of this task.
bool applies_to(const Task& task, const Case& example);

/// The shape within the task's promises. A size that the user chose stays, if they allow it.
StreamShape judge_shape(const Task& task, const AskedShape& asked);

/// Those of the cases that can be put in the task's letters and made to keep its promises.
Cases fitted_to(const Task& task, const Cases& cases);

/// The cases aimed at known kinds of fault, for that task.
Cases judge_cases(const Task& task, const AskedShape& shape);

}  // namespace ladder
