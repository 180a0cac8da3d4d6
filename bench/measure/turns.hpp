// What one solver does in a round. These throw SolverFailure.
#pragma once

#include "bench/measure/host.hpp"
#include "bench/measure/schedule.hpp"
#include "bench/measure/timed_session.hpp"

namespace ladder {

/// Takes one cell's turns in one round, and adds them up.
class TurnTaker {
 public:
  /// A call that takes `patience` seconds has run out of time.
  TurnTaker(OpenCell& open, const Host& host, double patience)
      : open_(open), host_(host), patience_(patience) {}

  /// Makes calls that are not timed for about so long, and returns how long they took.
  double warm_up(TimedSession& session, double nanoseconds, Random& random) const;

  void take(TimedSession& session, const Turn& turn);

  /// Destroying what was prepared counts as preparing, so that is timed at least once.
  void finish(TimedSession& session);

  /// Makes its turns the cell's round of this number, in place of any from there on.
  void record(std::size_t number, double calibration_ns) const;

 private:
  void time_first_queries(TimedSession& session, const Turn& turn);
  void time_later_queries(TimedSession& session, const Turn& turn);

  OpenCell& open_;
  const Host& host_;
  double patience_;
  std::map<Phase, Tally> tallies_;
  std::vector<double> prepares_ns_;
  std::vector<double> drops_ns_;
};

}  // namespace ladder
