#include "bench/measure/forecast.hpp"

#include "bench/sessions/find.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {

TEST_CASE("the time left follows what a slow solver has cost, and how that has grown") {
  Series series{.solvers =
                    find_contestants({test_file("solutions/right/level_by_level.py")}).solvers};
  for (const std::size_t words : {100, 200, 400, 4000})
    series.points.push_back({.recipe = {.count = words, .length = 5}});

  Forecast forecast({.rounds = 6, .seconds = 0.003, .time_limit = 10});
  CHECK_FALSE(forecast.knows(series));
  forecast.learn(series, series.points[2],
                 {.solver = series.solvers[0],

                  .so_far = {{Phase::first_query, {.count = 1, .cost_ns = 2e9}}}});
  // Two queries of 1 s in each of two phases, for six rounds and two of verifying.
  CHECK(forecast.seconds(series, series.points[1]) == Approx(2 * 2 * 8).epsilon(0.01));
  CHECK(forecast.seconds(series, series.points[3]) == Approx(10).epsilon(0.01));
  forecast.learn_round(series, series.points[1], 6);
  CHECK(forecast.round_seconds(series, series.points[1]) == Approx(6).epsilon(0.02));
}

TEST_CASE("bench --series runs part of a suite, and a series may do without a solver") {
  const Shell shell;
  write_file(shell / "two.toml",
             "rounds = 1\nseconds = 0.001\nsolvers = ['packed', 'indexed']\n"
             "series = [{ family = 'chain', count = 9, length = 3 }, { family = 'cube', count = 8, "
             "length = 3, without = 'packed' }]");
  const Json cells =
      shell.run("ladder bench --suite two.toml --series cube --json").json()["cells"];
  REQUIRE(cells.size() == 1);
  CHECK((cells[0]["series"] == "cube" && cells[0]["solver"] == "indexed"));
  CHECK_THAT(shell.run("ladder bench --suite two.toml --series chian").errors, has("chain"));
}

}  // namespace ladder
