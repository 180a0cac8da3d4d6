// Measures how much confinement moves a timing: each file is timed by turns, confined and trusted.
//
//   cmake --build build --target ladder_confinement_cost && build/ladder_confinement_cost FILE...

#include <span>

#include <fmt/format.h>

#include "bench/analysis/times.hpp"
#include "bench/measure/measurer.hpp"
#include "bench/results/suite.hpp"

int main(int count, char** arguments) try {
  using namespace ladder;  // NOLINT(google-build-using-namespace)
  const Settings settings{.seconds = 0.1, .queries = 1023};
  const Workload workload = make_workload(point_of_words(built_in_words(), 3), settings);
  for (const std::string file : std::span(arguments, count).subspan(1)) {
    OpenCells cells{{find_contestants({file}).solvers.at(0), &workload},
                    {find_contestants({file}, {.is_trusted = true}).solvers.at(0), &workload}};
    const Pinned pinned(1);
    Measurer measurer({settings});
    for (OpenCell& open : cells) measurer.verify(open);
    for (int round = 0; round < 60; ++round) measurer.time_round(cells, settings.seconds);
    const Estimate ratio = ratio_of(cells[0].cell, cells[1].cell, one_shot);
    const Interval ends = ratio.interval.value_or(Interval{});
    fmt::print("{}: confined ÷ trusted {:.3f} ({:.3f} to {:.3f})\n", file, ratio.value, ends.low,
               ends.high);
  }
} catch (const std::exception& error) {
  std::ignore = std::fputs(error.what(), stderr);
  return 2;
}
