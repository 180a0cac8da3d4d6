// Runs solutions on a set of tests as a judge would, and adds tests for the faults that it misses.
#pragma once

#include "bench/check/checker.hpp"
#include "bench/kit/test_set.hpp"

namespace ladder {

/// One solution on one test.
struct Trial {
  Status status = Status::ok;
  double seconds = 0;  ///< For one that ran out of time, the limit.
};

struct TriedSolution {
  std::string name;
  std::vector<Trial> trials;  ///< One for each test. None if it could not be run.
  /// Why it could not be run; or a fault of its own that no test can show.
  std::string remark;

  [[nodiscard]] bool survives() const;
  /// Whether it fails no test but by running out of time.
  [[nodiscard]] bool is_never_wrong() const;
  /// The place of the test that took it longest. It must have trials.
  [[nodiscard]] std::size_t slowest() const;
};

struct Kit {
  Task task;  ///< With its rules, and the time limit that the solutions were held to.
  JudgeTests tests;
  std::vector<TriedSolution> solutions;
};

/// With no task given, it is that of the solutions, or else the usual one. Throws InputError.
Kit make_kit(const Contestants& solutions, const std::shared_ptr<const Task>& task,
             const CheckPlan& plan, const std::function<void(const std::string&)>& on_step);

}  // namespace ladder
