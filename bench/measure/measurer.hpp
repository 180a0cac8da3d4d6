// All that times a solver. `bench`, `compare` and `grade` each write their own loop round it:
// they hold a `Pinned`, verify each cell, and then time rounds until they have enough.
#pragma once

#include "bench/measure/counts.hpp"
#include "bench/measure/host.hpp"
#include "bench/measure/open_cell.hpp"
#include "bench/measure/timed_session.hpp"
#include "bench/measure/verify.hpp"
#include "bench/system/pinned.hpp"

namespace ladder {

struct MeasurePlan {
  Settings settings;
  bool times_later_queries = true;  ///< False times only a prepare with its first query.
  bool keeps_processes = false;     ///< From round to round, for one solver at many sizes.
};

/// Whatever a solver does, these calls return. A failure becomes its cell's outcome, and a cell
/// that is not `ok` is passed over.
class Measurer {
 public:
  explicit Measurer(MeasurePlan plan, Host host = {})
      : plan_(std::move(plan)), host_(std::move(host)) {}

  /// Builds the solver, holds it to the time limit, and finds roughly what its calls cost. This
  /// comes first for every cell.
  void verify(OpenCell& open);

  /// Meters it in a process of its own, and holds it to the memory limit.
  void count(OpenCell& open, Counting counting);

  /// Times the cells by turns, each for about so many seconds, and gives each one more round.
  void time_round(OpenCells& cells, double seconds);

 private:
  struct Started {
    TimedSession session;
    double warmed_ns = 0;
  };

  [[nodiscard]] std::vector<std::vector<OpenCell*>> groups_that_fit(OpenCells& cells) const;
  void time_together(std::span<OpenCell* const> cells, std::size_t number, double seconds,
                     Random& random);
  Started& started(const OpenCell& open);

  /// A failure of the solver's own ends the cell. An interruption is passed on.
  void on_behalf_of(OpenCell& open, const std::function<void()>& work);
  /// Does the work again after an interruption. After too many, the cell that met the last is
  /// unjudged.
  void until_undisturbed(const std::function<void()>& work);
  void fail(OpenCell& open, Outcome outcome);

  MeasurePlan plan_;
  Host host_;
  std::optional<Random> random_;  ///< Seeded by the first round's number, which resuming changes.
  std::uint32_t process_seed_ = 0;
  std::map<const Contestant*, Started> started_;
  OpenCell* working_ = nullptr;
};

}  // namespace ladder
