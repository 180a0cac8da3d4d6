// What the sessions of an executable and of an adapter share: requests and replies of one line
// each, whose fields are separated by spaces.
#pragma once

#include "bench/languages/language.hpp"
#include "bench/sessions/contestant.hpp"
#include "bench/system/process.hpp"

namespace ladder {

inline constexpr double greeting_seconds = 10;  // As the manual promises.
inline constexpr std::string_view adapter_greeting = "ladder-adapter 1";

Words split(std::string_view line);

/// These two put a space before each word.
std::string spaced(const Words& words);
std::string spaced_ends(std::span<const Query> queries);

/// How long a solver may take over a request that only hands it this text.
double seconds_to_read(const std::string& text);

/// These two throw SolverFailure.
void expect_ok(std::string_view request, const Words& reply);
void expect_answers(std::span<const Query> queries, const Words& reply);

/// For a figure that depends on when garbage was collected, or on pages of a whole process.
Metered roughly(Counts counts);

/// The exchange of lines, and what the kernel knows of the time that one took.
class ProtocolSession : public Session {
 public:
  [[nodiscard]] ProcessTimes times() const override { return ProcessTimes::of(process_.id()); }

 protected:
  ProtocolSession(Program program, const Conditions& conditions, std::string_view greeting);

  struct Exchange {
    std::string line;
    double wall_ns = 0;
    ProcessTimes used;

    [[nodiscard]] double lost_ns() const { return used.lost_part(wall_ns); }
  };

  std::string exchange(std::string request, double seconds);
  Exchange timed_exchange(std::string request, double seconds);

  [[nodiscard]] double allowing_for_counts(double seconds) const;
  [[nodiscard]] ProcessTimes used_by(pid_t id) const;

  Process process_;
  Purpose purpose_;
};

}  // namespace ladder
