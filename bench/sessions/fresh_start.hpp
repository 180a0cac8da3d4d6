// Sessions for the tasks in which each list takes a new process. Their time runs from its start.
#pragma once

#include "bench/sessions/contestant.hpp"

namespace ladder {

/// The folder that such a process works in. It is held open from before any of the user's code
/// runs, so that no link which that code leaves can lead our writing elsewhere.
class WorkingFolder {
 public:
  explicit WorkingFolder(const std::filesystem::path& folder);

  /// Throws SolverFailure.
  void put(const std::string& name, std::string_view text) const;

 private:
  Descriptor folder_;
};

// The folder must outlive these.

/// Runs the whole program for each query, or for each batch of them if its task has pairs. Its
/// runtime's `start_seconds` do not count towards a limit.
std::unique_ptr<Session> program_session(Program program, const Conditions& conditions, Task task,
                                         const WorkingFolder& folder, double start_seconds);

/// For a function that reads the task's file. Its adapter is given the file's name as its only
/// word.
std::unique_ptr<Session> file_session(std::function<std::unique_ptr<Session>()> start_adapter,
                                      Task task, const WorkingFolder& folder);

}  // namespace ladder
