#pragma once

#include "bench/solvers/languages.hpp"
#include "datasets/queries.hpp"

namespace ladder {

inline constexpr int protocol_version = 1;

struct Reply {
  Outcome outcome;  ///< Whether it answered at all, not whether the answer is right.
  int length = 0;
  std::optional<double> nanoseconds;
};

/// Our side of the solver protocol (docs/formats.md), to a user's file.
class UserSolver {
 public:
  /// Builds the file, and starts it once to see that it loads.
  UserSolver(const std::filesystem::path& file, std::uint64_t memory_bytes);

  /// `build`, with the cause, if it cannot be asked anything.
  [[nodiscard]] const Outcome& built() const { return built_.outcome; }

  /// Starts a process if there is none, which is not counted in `seconds`.
  Reply ask(const Words& words, const Query& query, double seconds);

  /// Starts a process if there is none.
  Outcome start();

  /// Its id, or 0 if there is no process.
  [[nodiscard]] pid_t process_id() const { return process_ ? process_->id() : 0; }

  /// Ends the process, and with it whatever the solver remembers.
  void stop() { process_.reset(); }

 private:
  std::uint64_t memory_bytes_;
  TemporaryFolder folder_;
  Built built_;
  std::optional<Process> process_;
};

}  // namespace ladder
