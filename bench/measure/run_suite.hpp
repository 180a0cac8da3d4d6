#pragma once

#include <functional>

#include "bench/check/checker.hpp"
#include "bench/results/sample_log.hpp"
#include "bench/results/suite.hpp"

namespace ladder {

struct RunProgress {
  std::size_t workload = 0;  ///< From 1, among those still to do when the run began.
  std::size_t workloads = 0;
  std::string name;
  std::string step;
  std::optional<double> seconds_left;  ///< Nothing until the solvers have been seen at work.
};

struct RunHooks {
  std::function<void(const RunProgress&)> on_progress = [](const RunProgress&) {};
  /// The suite's first series has just ended, and others are still to do.
  std::function<void()> on_first_series = [] {};
  std::function<void(const std::string& name, const Workload&)> on_workload =
      [](const std::string&, const Workload&) {};
  /// Saves a fault's counterexample, and fills in where it is and how to replay it.
  std::function<void(CheckResult&, const Contestant&)> save = [](CheckResult&, const Contestant&) {
  };
};

/// Measures whatever the log lacks of its shard of the suite. False if that was nothing. A user's
/// solver is checked first, and is not timed if it is faulty.
bool run_suite(const Suite& suite, SampleLog& log, Checker& checker, const RunHooks& hooks = {});

}  // namespace ladder
