#pragma once

#include "bench/languages/language.hpp"
#include "bench/sessions/contestant.hpp"

namespace ladder {

/// A user's solver, built a second time to run under its language's profiler.
class SampledBuild {
 public:
  /// The job is that of its usual build. Throws SolverFailure.
  SampledBuild(const Language& language, Job job);

  [[nodiscard]] Program program(const Conditions& conditions) const;

  /// `own` has the files that may be blamed, each with the name that it is shown by.
  [[nodiscard]] LineSamples take_samples(
      const std::map<std::filesystem::path, std::string>& own) const;

 private:
  const Language& language_;
  Job job_;
  Built built_;
};

}  // namespace ladder
