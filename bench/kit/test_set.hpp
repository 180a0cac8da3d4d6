// A few dozen tests for another judge, chosen from the cases of `check`.
#pragma once

#include "bench/check/stream.hpp"
#include "bench/tasks/task.hpp"

namespace ladder {

struct JudgeTest {
  enum class Kind : std::uint8_t { sample, small, largest, added };

  std::string name;  ///< Of its files.
  Kind kind = Kind::small;
  std::string purpose;
  Cases cases;  ///< They fit in one run of a program.

  /// Of its longest list.
  [[nodiscard]] std::size_t words() const;
};

std::string_view to_string(JudgeTest::Kind kind);

using JudgeTests = std::vector<JudgeTest>;

/// A sample, a small test for each kind of fault, the largest lists in the slowest shapes, and
/// whatever else it takes to catch those of our own faulty solvers that the task allows. Throws
/// InputError if the task allows no case.
JudgeTests choose_tests(const Task& task, const AskedShape& shape);

/// Makes its name fit for a file, and puts its number before that.
void add_test(JudgeTests& tests, JudgeTest test);

}  // namespace ladder
