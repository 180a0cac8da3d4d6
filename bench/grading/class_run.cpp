#include "bench/grading/class_run.hpp"

#include <mutex>

#include <fmt/format.h>

#include "bench/system/clock.hpp"
#include "bench/system/parallel.hpp"

namespace ladder {

void grade_class(Contestants solvers, Assessor& assessor, const ClassHooks& hooks) {
  const std::size_t threads = room_for_solvers(assessor.plan().memory_bytes);
  const Stopwatch stopwatch;
  std::mutex mutex;
  std::size_t checked = 0;
  std::size_t done = 0;
  double timing_seconds = 0;
  const auto report = [&](std::size_t at, std::string_view step) {
    const auto mean_over = [](double seconds, std::size_t count) {
      return seconds / static_cast<double>(count);
    };
    const auto left_after = [&](std::size_t count) {
      return static_cast<double>(solvers.size() - count);
    };
    const std::scoped_lock lock(mutex);
    std::optional<double> left;
    if (checked > 0) {
      left = (mean_over(stopwatch.seconds() - timing_seconds, checked) * left_after(checked)) +
             ((timing_seconds > 0 ? mean_over(timing_seconds, done) : assessor.growth_seconds()) *
              left_after(done));
    }
    hooks.on_progress(done, left, fmt::format("{}: {}", solvers[at]->info.name, step));
  };
  const auto finish = [&](std::size_t at, const Assessment& found) {
    hooks.on_graded(at, found);
    solvers[at].reset();
    ++done;
  };

  // Enough to keep the cores busy, and few enough that an interruption loses little.
  const std::size_t batch = 4 * threads;
  for (std::size_t first = 0; first < solvers.size(); first += batch) {
    std::vector<Assessment> found(std::min(batch, solvers.size() - first));
    in_parallel(found.size(), threads, [&](std::size_t at) {
      report(first + at, "checking");
      found[at] = assessor.check(solvers[first + at]);
      const std::scoped_lock lock(mutex);
      ++checked;
      if (!found[at].is_worth_timing()) finish(first + at, found[at]);
    });
    for (std::size_t at = 0; at < found.size(); ++at) {
      if (!found[at].is_worth_timing()) continue;
      const Stopwatch timing;
      assessor.time(solvers[first + at], found[at],
                    [&](std::string_view step) { report(first + at, step); });
      timing_seconds += timing.seconds();
      finish(first + at, found[at]);
    }
  }
}

}  // namespace ladder
