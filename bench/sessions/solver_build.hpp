// Builds a user's submission in its private folder, and starts its processes.
#pragma once

#include "bench/sessions/fresh_start.hpp"
#include "bench/sessions/private_folder.hpp"
#include "bench/sessions/sampled_build.hpp"
#include "bench/sessions/way_in.hpp"

namespace ladder {

/// These throw SolverFailure, whose cause is not yet cut down or judged; see user_solver.cpp.
class SolverBuild {
 public:
  /// Both must outlive it. `used` are the source files that its file uses, at any remove.
  SolverBuild(const Submission& submission, PrivateFolder& folder, Paths used);

  /// `others_have_rows` is of the other solutions in its file.
  Traits build(const Conditions& conditions, bool others_have_rows);

  /// It must have been built.
  std::unique_ptr<Session> start(const Conditions& conditions);

  /// Whether its language can call this function, and it looks like a solution.
  bool takes(const EntryPoint& entry, const Conditions& conditions);

  /// These two are as in Contestant.
  LineSamples take_samples();
  [[nodiscard]] bool may_have_written() const;

  /// A crash report, cut down to what concerns the user's files.
  [[nodiscard]] std::string readable(const std::string& report) const;

 private:
  Traits load_executable(const Conditions& conditions);
  Traits build_source(const Conditions& conditions, bool others_have_rows);
  Starter starter(const Job& usual);
  bool add_sanitizers(const Conditions& plain, Words& notes);
  std::optional<Outcome> trouble_starting(const Conditions& conditions);
  std::unique_ptr<Session> launch(const Conditions& conditions);

  [[nodiscard]] std::vector<EntryPoint> entries_of(const Job& job) const;
  [[nodiscard]] SolverType type_of_source() const;
  [[nodiscard]] const WorkingFolder& working_folder() const;
  [[nodiscard]] Program program_for(const Conditions& conditions) const;

  const Submission& submission_;
  const Assignment& assignment_;
  PrivateFolder& folder_;
  Paths used_;
  const Language* language_;  ///< Null for an executable.
  Workplace workplace_;
  std::optional<WorkingFolder> working_folder_;
  std::size_t writes_to_build_ = 0;
  double start_seconds_ = 0;

  // These are of the function that it was last built round.
  Built built_;
  Function function_;
  Task task_;
  std::optional<SampledBuild> sampled_;
};

}  // namespace ladder
