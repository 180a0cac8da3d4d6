#pragma once

#include "bench/measure/open_cell.hpp"
#include "bench/results/suite.hpp"

namespace ladder {

/// How long a run's work will take: from what each solver has cost so far, or else from its bounds.
/// Before it has learnt anything, it is the same on every host.
class Forecast {
 public:
  explicit Forecast(Settings settings) : settings_(std::move(settings)) {}

  /// From a cell that has been verified.
  void learn(const Series& series, const Point& point, const OpenCell& open);
  void learn_round(const Series& series, const Point& point, double seconds);

  /// Whether it has more than a guess for each solver of the series.
  [[nodiscard]] bool knows(const Series& series) const;

  [[nodiscard]] double round_seconds(const Series& series, const Point& point) const;

  /// For making the workload, verifying every solver, and all of the rounds.
  [[nodiscard]] double seconds(const Series& series, const Point& point) const;

 private:
  /// Of one prepare and one query, in seconds.
  struct Cost {
    const Series* series = nullptr;
    const Point* point = nullptr;
    Status status = Status::ok;
    double prepare = 0;
    double query = 0;
    double warm_up = 0;
  };

  [[nodiscard]] Cost cost_of(const SolverInfo& solver, const Series& series,
                             const Point& point) const;

  /// For all that the model of a round leaves out.
  [[nodiscard]] double correction() const { return real_seconds_ / modelled_seconds_; }

  Settings settings_;
  std::map<std::string, Cost> last_seen_;
  // The totals over the rounds so far. They start alike, so that one short round moves little.
  double real_seconds_ = 0.1;
  double modelled_seconds_ = 0.1;
};

}  // namespace ladder
