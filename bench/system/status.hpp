#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "bench/system/process.hpp"

namespace ladder {

/// `unjudged` says nothing of the solver: something else got in the way, or there was nothing to
/// ask.
enum class Status : std::uint8_t { ok, wrong, timeout, memory, crash, build, skipped, unjudged };

inline constexpr std::array<std::string_view, 8> status_names{
    "ok", "wrong", "timeout", "memory", "crash", "build", "skipped", "unjudged"};

constexpr std::string_view to_string(Status status) {
  return status_names.at(static_cast<std::size_t>(status));
}

/// Running out of time or memory is a measurement. These are faults.
constexpr bool is_fault(Status status) {
  return status == Status::wrong || status == Status::crash || status == Status::build;
}

struct Outcome {
  Status status = Status::ok;
  std::string detail;  ///< The cause, for people.
  /// For `unjudged`: the cause lies in what was handed in, and so is not one of the surroundings.
  bool is_about_the_files = false;

  [[nodiscard]] bool ok() const { return status == Status::ok; }
  [[nodiscard]] bool is_of_the_surroundings() const {
    return status == Status::unjudged && !is_about_the_files;
  }
};

/// Thrown when a solver gives no reply, or a wrong one. Its session is then of no more use.
class SolverFailure : public std::exception {
 public:
  explicit SolverFailure(Outcome cause) : outcome(std::move(cause)) {}
  [[nodiscard]] const char* what() const noexcept override { return outcome.detail.c_str(); }

  Outcome outcome;
};

/// Does the work, and does it again for as long as something outside gets in its way, up to a
/// point.
auto with_retries(const auto& work) {
  constexpr int most_tries = 4;  // What happens so often in a row is no accident.
  for (int tries = 1;; ++tries) {
    try {
      return work();
    } catch (const SolverFailure& failure) {
      if (!failure.outcome.is_of_the_surroundings() || tries == most_tries) throw;
    }
  }
}

/// The line of a cause that says most: its first error, or else its first line.
std::string gist_of(std::string_view detail);

/// What the end of a process means for the solver in it.
Outcome outcome_of(const Process& process);

struct Limits {
  double seconds = 0;  ///< For one prepare or one query.
  std::uint64_t memory_bytes = 0;
};

}  // namespace ladder
