// All that `grade` finds out about a submission.
#pragma once

#include "bench/check/survey.hpp"
#include "bench/growth/blame.hpp"

namespace ladder {

/// What every submission's time is divided by, and where.
inline constexpr std::string_view yardstick = "level-count";
inline constexpr std::size_t yardstick_length = 3;
inline constexpr std::string_view yardstick_words = "the built-in words of 3 letters";

inline constexpr std::string_view wrong_program_note =
    "Its growth, and any line to blame, are those of a wrong program. Its answers were not checked "
    "while it was timed, and mending it may change them.";

/// One prepare and one query, timed together with the yardstick.
struct Pace {
  Estimate time;
  std::optional<Estimate> ratio;  ///< A whole program has none.
  std::optional<double> peak_bytes;
  double lost_share = 0;
  std::string words;  ///< Those that it was timed on.
};

struct Assessment {
  Marks marks;
  std::optional<Pace> pace;  ///< Only for a submission that is right.
  Curve in_words{"N"};
  Curve in_length{"L"};
  std::vector<Curve> gentler;  ///< In N, on the shapes where it grew no faster than `in_words`.
  Curve space_in_words{"N"};
  Curve space_in_length{"L"};
  std::optional<Blame> blame;
  bool has_loaded = true;

  [[nodiscard]] Status status() const { return marks.overall.outcome.status; }
  [[nodiscard]] bool is_worth_timing() const {
    return status() != Status::build && status() != Status::unjudged && has_loaded;
  }
  [[nodiscard]] bool is_wrong() const {
    return status() == Status::wrong || status() == Status::crash;
  }
};

/// Of a solver that was not run, or could not be.
Assessment unassessed(const Contestant& solver, const Outcome& cause);

class Assessor {
 public:
  /// `growth_seconds` is each submission's budget for its curves.
  /// A submission that does not load fails every kind of case that `task` has, if there is one.
  Assessor(CheckPlan plan, double growth_seconds, std::shared_ptr<const Task> task = {});

  /// Whatever the submission does, these two return. The first may run on several threads at once.
  Assessment check(const std::shared_ptr<Contestant>& solver);
  /// `on_step` is told what is being done.
  void time(const std::shared_ptr<Contestant>& solver, Assessment& found,
            const std::function<void(std::string_view)>& on_step);

  /// Only its growth in N and the lines to blame: on the list, or with none on its worst shape.
  Assessment profile(const std::shared_ptr<Contestant>& solver, const Words& list,
                     const std::function<void(std::string_view)>& on_step);

  [[nodiscard]] const CheckPlan& plan() const { return checker_.plan(); }
  [[nodiscard]] double growth_seconds() const { return growth_seconds_; }

 private:
  /// Takes the steps, and takes them again with no answer checked if they show the solver to be
  /// wrong.
  void measure_even_if_wrong(Assessment& found, const std::function<void()>& steps);
  void trace_and_pace(const std::shared_ptr<Contestant>& solver, Assessment& found,
                      const std::function<void(std::string_view)>& on_step);
  Curve trace(const std::shared_ptr<Contestant>& solver, const Ramp& ramp, double share,
              Marks& marks);
  void trace_worst_shape(const std::shared_ptr<Contestant>& solver, const Task& task,
                         Assessment& found, bool tries_diamonds);
  void trace_space_of(Contestant& solver, Assessment& found) const;
  /// False once the solver is found wrong, until its answers are no longer checked.
  [[nodiscard]] bool can_go_on(const Assessment& found) const {
    return found.is_worth_timing() && found.is_wrong() != settings_.checks_answers;
  }
  [[nodiscard]] double sampling_seconds() const {
    return std::clamp(growth_seconds_ / 8, 0.5, 10.0);
  }
  void trace_words(const std::shared_ptr<Contestant>& solver, const Task& task, Assessment& found);
  void trace_length(const std::shared_ptr<Contestant>& solver, const Task& task, Assessment& found);
  void find_pace(const std::shared_ptr<Contestant>& solver, const Task& task, Assessment& found);

  Checker checker_;
  std::shared_ptr<const Task> task_;
  double growth_seconds_;
  Settings settings_;
  Workload yardstick_workload_;
  Ramps ramps_;
};

}  // namespace ladder
