// The measuring loop, on solvers whose true costs are known.

#include <deque>

#include "bench/analysis/summary.hpp"
#include "bench/measure/precision.hpp"
#include "bench/measure/relabel.hpp"
#include "bench/measure/schedule.hpp"
#include "tests/bench/fake_solver.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

const Workload& pool() {
  static const Workload workload = make_workload(generate({"english", 600, 4}), {.most = 2000});
  return workload;
}

auto flat(double ns) {
  return [ns](const Query& /*query*/) { return ns; };
}

/// Skewed, so that a median or an unfair sample is far from the mean.
auto by_length(double ns) {
  return [ns](const Query& query) { return ns * std::pow(query.length, 3); };
}

/// As skewed, and nothing to do with the order of difficulty.
auto erratic(double ns) {
  return [ns](const Query& query) {
    return ns * (Random::mix(std::hash<std::string>{}(query.begin + query.end)) % 4 == 0 ? 10 : 1);
  };
}

double pool_mean(auto cost) {
  double sum = 0;
  for (const Query& query : pool().queries) sum += cost(query);
  return sum / static_cast<double>(pool().queries.size());
}

std::vector<Cell> measured(const std::vector<FakeSolver*>& solvers, const Host& host,
                           const Settings& settings = {.rounds = 12, .seconds = 0.2},
                           const Workload& workload = pool()) {
  OpenCells open;
  for (FakeSolver* solver : solvers) open.push_back({lent(*solver), &workload});
  Measurer measurer({settings}, host);
  for (OpenCell& cell : open) {
    measurer.verify(cell);
    measurer.count(cell, Counting::with_work);
  }
  for (FakeSolver* solver : solvers) solver->asked.clear();
  for (int round = 0; round < settings.rounds; ++round) measurer.time_round(open, settings.seconds);
  std::vector<Cell> cells(open.size());
  std::ranges::transform(open, cells.begin(), &OpenCell::cell);
  return cells;
}

/// As `bench` does with a precision.
void measure_to(double precision, OpenCells& cells, const Settings& settings, const Host& host) {
  Measurer measurer({settings}, host);
  for (OpenCell& open : cells) measurer.verify(open);
  while (std::cmp_less(rounds_of(cells), settings.rounds) && !is_precise(cells, precision)) {
    share_out_effort(cells);
    measurer.time_round(cells, settings.seconds);
  }
}

}  // namespace

TEST_CASE("solvers of known cost get those costs back") {
  FakeMachine machine;
  FakeSolver quick("quick", machine, 3e8, flat(200));
  FakeSolver middling("middling", machine, 5e5, by_length(50));
  FakeSolver slow("slow", machine, 40, by_length(5000));
  const auto cells = measured({&quick, &middling, &slow}, machine.host());
  CHECK(time_of(cells[0], one_prepare).value == Approx(3e8));
  CHECK(time_of(cells[0], one_query).value == Approx(200));
  CHECK(time_of(cells[1], one_prepare).value == Approx(5e5));
  CHECK(time_of(cells[1], one_query).value == Approx(pool_mean(by_length(50))).epsilon(0.02));
  CHECK(time_of(cells[2], one_prepare).value == Approx(40));
  CHECK(time_of(cells[2], one_query).value == Approx(pool_mean(by_length(5000))).epsilon(0.08));
  CHECK(cells[2].rounds.back().queries < pool().queries.size() / 10);
}

TEST_CASE("intervals include the error from sampling queries") {
  constexpr int trials = 200;
  int covered = 0;
  double average = 0;
  for (std::uint64_t seed = 0; seed < trials; ++seed) {
    FakeMachine machine;
    FakeSolver solver("solver", machine, 1e8, erratic(3e6));
    const Estimate time = time_of(
        measured({&solver}, machine.host(), {.rounds = 8, .seconds = 0.06, .seed = seed})[0],
        one_query);
    const double truth = pool_mean(erratic(3e6));
    covered += time.surely_above(truth) || time.surely_below(truth) ? 0 : 1;
    average += time.value / truth / trials;
  }
  CHECK(average == Approx(1).epsilon(0.04));
  CHECK(covered >= 0.9 * trials);
  CHECK(covered < trials);
}

TEST_CASE("a run that stops once its ratios are precise has intervals that still hold", "[bulk]") {
  constexpr int trials = 400;
  const double truth = pool_mean(erratic(5e6)) / pool_mean(by_length(2e5));
  int covered = 0;
  std::set<std::size_t> stops;
  for (std::uint64_t seed = 0; seed < trials; ++seed) {
    FakeMachine machine{.drift = 0.05};
    FakeSolver noisy("noisy", machine, 0, erratic(5e6));
    FakeSolver steady("steady", machine, 0, by_length(2e5));
    noisy.traits.type = steady.traits.type = SolverType::function;
    OpenCells cells{{lent(noisy), &pool()}, {lent(steady), &pool()}};
    measure_to(0.25, cells, {.rounds = 30, .seconds = 0.3, .seed = seed}, machine.host());
    const Estimate ratio = ratio_of(cells[0].cell, cells[1].cell, one_shot);
    covered += ratio.surely_above(truth) || ratio.surely_below(truth) ? 0 : 1;
    stops.insert(cells[0].cell.rounds.size());
  }
  CHECK(covered >= 0.92 * trials);
  CHECK(stops.size() > 8);
}

TEST_CASE("a solver whose rounds differ more is timed for longer") {
  FakeMachine machine;
  FakeSolver noisy("noisy", machine, 1e5, erratic(1e6));
  FakeSolver steady("steady", machine, 1e5, by_length(10));
  OpenCells cells{{lent(noisy), &pool()}, {lent(steady), &pool()}};
  measure_to(0.001, cells, {.rounds = 20, .seconds = 0.2}, machine.host());
  CHECK(cells[0].so_far[Phase::query].cost_ns > 1.5 * cells[1].so_far[Phase::query].cost_ns);
}

TEST_CASE("four queries that are evenly spaced are nearly as hard as the whole pool") {
  std::map<std::size_t, double> difficulty;
  for (const std::size_t place : pool().by_difficulty)
    difficulty.emplace(place, static_cast<double>(difficulty.size()) /
                                  static_cast<double>(pool().by_difficulty.size()));
  REQUIRE(std::ranges::is_permutation(pool().for_sampling, pool().by_difficulty));
  Random random(1);
  std::vector<double> means(200);
  for (double& mean : means) {
    for (const std::size_t place : draw_sample(pool().for_sampling, 4, random))
      mean += difficulty[place] / 4;
  }
  // In the plain order of difficulty this would be 0.25 / √12, or 0.072.
  CHECK(standard_deviation(means) < 0.03);
}

TEST_CASE("solvers of like speed get the same queries, so a drifting machine hides no difference") {
  FakeMachine machine{.drift = 0.4};
  FakeSolver one("one", machine, 1e5, erratic(1e6));
  FakeSolver other("other", machine, 1e5, erratic(1.03e6));
  FakeSolver unlike("unlike", machine, 1e5, flat(1e4));
  const auto cells =
      measured({&one, &other, &unlike}, machine.host(), {.rounds = 48, .seconds = 0.3});
  CHECK(one.asked == other.asked);
  const Estimate ratio = ratio_of(cells[1], cells[0], one_query);
  CHECK(ratio.value == Approx(1.03).margin(0.005));
  // This drift leaves an error of about 3% in each round, and so an interval of 1% either way.
  CHECK((ratio.surely_above(1.015) && ratio.surely_below(1.045)));
  CHECK(ratio.value ==
        Approx(time_of(cells[1], one_query).value / time_of(cells[0], one_query).value));
}

TEST_CASE("solvers get the same hash seed in a round, and a new one in each") {
  FakeMachine machine;
  FakeSolver one("one", machine, 1e5, flat(1e6));
  FakeSolver other("other", machine, 1e5, flat(1e6));
  measured({&one, &other}, machine.host(), {.rounds = 4});
  CHECK(one.seeds == other.seeds);
  CHECK(std::set(one.seeds.end() - 4, one.seeds.end()).size() == 4);
}

TEST_CASE("a solver is not charged for the caches that another's turn has emptied") {
  FakeMachine machine;
  int in_caches = 0;
  const auto with_refill = [&](int index) {
    return [&in_caches, index](const Query&) {
      return std::exchange(in_caches, index) == index ? 1e6 : 4e6;
    };
  };
  FakeSolver one("one", machine, 1e5, with_refill(1));
  FakeSolver other("other", machine, 1e5, with_refill(2));
  CHECK(time_of(measured({&one, &other}, machine.host())[0], one_query).value == Approx(1e6));
}

TEST_CASE("a large index is given longer to return to the caches") {
  FakeMachine machine;
  int in_caches = 0;
  int refilling = 0;
  const auto with_slow_refill = [&](int index) {
    return [&, index](const Query&) {
      if (std::exchange(in_caches, index) != index) refilling = 8;
      return refilling-- > 0 ? 2e6 : 1e6;
    };
  };
  FakeSolver one("one", machine, 1e5, with_slow_refill(1));
  FakeSolver other("other", machine, 1e5, with_slow_refill(2));
  one.bytes = 2 * mebibyte;
  CHECK(time_of(measured({&one, &other}, machine.host())[0], one_query).value == Approx(1e6));
}

TEST_CASE(
    "a large index's long turns show 3% under mild drift, and widen the interval under more") {
  FakeMachine machine{.drift = GENERATE(0.1, 0.4)};
  FakeSolver one("one", machine, 1e5, erratic(1e6));
  FakeSolver other("other", machine, 1e5, erratic(1.03e6));
  one.bytes = other.bytes = 2 * mebibyte;
  const auto cells = measured({&one, &other}, machine.host(), {.rounds = 30, .seconds = 0.2});
  const Estimate ratio = ratio_of(cells[1], cells[0], one_query);
  CHECK(ratio.is_within(0.015) == (machine.drift < 0.2));
  CHECK((ratio.surely_above(1) || machine.drift > 0.2));
  CHECK_FALSE(ratio.surely_above(1.03));
  CHECK_FALSE(ratio.surely_below(1.03));
}

TEST_CASE("a one-shot call with a large heap starts warm, as a prepare does") {
  FakeMachine machine;
  int in_caches = 0;
  const auto with_refill = [&](int heap) {
    return [&in_caches, heap](const Query&) {
      return std::exchange(in_caches, heap) == heap ? 1e7 : 1.2e7;
    };
  };
  FakeSolver one("one", machine, 0, with_refill(1));
  FakeSolver other("other", machine, 0, with_refill(2));
  one.traits.type = other.traits.type = SolverType::function;
  CHECK(time_of(measured({&one, &other}, machine.host())[0], one_shot).value == Approx(1e7));
}

TEST_CASE("being started first in a round is no advantage") {
  FakeMachine machine;
  FakeSolver one("one", machine, 1e5, flat(1e6));
  FakeSolver other("other", machine, 1e5, flat(1e6));
  one.slowness_of_process =
      other.slowness_of_process = [&] { return one.alive + other.alive == 0 ? 1 : 1.2; };
  const auto cells = measured({&one, &other}, machine.host());
  CHECK(ratio_of(cells[1], cells[0], one_query).value == Approx(1).margin(0.02));
}

TEST_CASE("work that is put off until the first query, or until the end, counts as prepare") {
  FakeMachine machine{.drift = 0.1};
  FakeSolver eager("eager", machine, 4e6, by_length(500));
  FakeSolver lazy("lazy", machine, 1e5, by_length(500));
  lazy.first_query_ns = 2.9e6;
  lazy.drop_ns = 1e6;
  const auto cells = measured({&eager, &lazy}, machine.host());
  for (const Use use : {one_prepare, one_query, one_shot})
    CHECK(ratio_of(cells[1], cells[0], use).value == Approx(1).margin(0.03));
}

TEST_CASE("a turn is waited for as long as one query, however many it has") {
  FakeMachine machine;
  FakeSolver solver("quick", machine, 1e3, flat(100));
  const Cell cell = measured({&solver}, machine.host(), {.rounds = 1, .time_limit = 2})[0];
  CHECK(cell.queries() > 10'000);
  CHECK(solver.longest_wait == 11);
}

TEST_CASE("a prepare that was held up is left out") {
  FakeMachine machine;
  FakeSolver solver("solver", machine, 3e6, flat(1e5));
  int prepares = 0;
  solver.on_prepare = [&] { return ++prepares == 9 ? 1e9 : 0; };
  const Cell cell = measured({&solver}, machine.host())[0];
  CHECK(time_of(cell, one_prepare).value == Approx(3e6));
  CHECK(time_of(cell, one_shot).value == Approx(3.1e6));
}

TEST_CASE("a slow spell counts for prepares as it does for queries") {
  FakeMachine machine;
  FakeSolver solver("solver", machine, 4e6, flat(1e5));
  int prepares = 0;
  solver.on_prepare = [&] { return ++prepares % 4 == 0 ? 4e6 : 0; };
  CHECK(time_of(measured({&solver}, machine.host())[0], one_prepare).value ==
        Approx(5e6).epsilon(0.05));
}

TEST_CASE("waiting for a core is no warm-up") {
  FakeMachine machine;
  FakeSolver compiled("compiled", machine, 0, flat(1e6));
  compiled.traits = {.type = SolverType::function, .warm_up_seconds = 0.5};
  compiled.cold_ns = 3e8;
  compiled.waiting = 2;
  CHECK(time_of(measured({&compiled}, machine.host())[0], one_shot).value == Approx(1e6));
}

TEST_CASE("a just-in-time compiler is warmed up even when there is only one query") {
  FakeMachine machine;
  FakeSolver compiled("compiled", machine, 0, flat(1e6));
  compiled.traits = {.type = SolverType::function, .warm_up_seconds = 0.5};
  compiled.cold_ns = 3e8;
  const Workload single = make_workload({.words = classic_words}, {.given = {{"hot", "cog"}}});
  CHECK(time_of(measured({&compiled}, machine.host(), {}, single)[0], one_shot).value ==
        Approx(1e6));
}

TEST_CASE("a lone query is timed many times over, and never twice on one list") {
  const Workload single = make_workload({.words = classic_words}, {.given = {{"hot", "cog"}}});
  for (const SolverType type : {SolverType::function, SolverType::prepared}) {
    FakeMachine machine;
    FakeSolver solver("solver", machine, 1e5, flat(1e6));
    solver.traits.type = type;
    std::set<Words> lists_asked;
    solver.on_ask = [&] { lists_asked.insert(solver.last_loaded); };
    const Cell cell = measured({&solver}, machine.host(), {.rounds = 2, .seconds = 0.1}, single)[0];
    CHECK(cell.queries() > 50);
    CHECK(lists_asked.size() >= solver.asked.size());
  }
}

TEST_CASE("solvers that do not fit in memory together are taken in groups") {
  FakeMachine machine;
  FakeSolver one("one", machine, 1e5, flat(1e5));
  FakeSolver other("other", machine, 1e5, flat(3e5));
  int most_alive = 0;
  other.on_ask = [&] { most_alive = std::max(most_alive, one.alive + other.alive); };
  Host host = machine.host();
  host.memory_bytes = 3 * mebibyte;
  CHECK(time_of(measured({&one, &other}, host)[1], one_query).value == Approx(3e5));
  CHECK(most_alive == 1);
  measured({&one, &other}, machine.host());
  CHECK(most_alive == 2);
}

TEST_CASE("a sample has one query from each band of difficulty") {
  Random random(1);
  std::vector<std::ptrdiff_t> bands;
  for (const std::size_t place : draw_sample(pool().by_difficulty, 8, random))
    bands.push_back(
        (std::ranges::find(pool().by_difficulty, place) - pool().by_difficulty.begin()) * 8 /
        std::ssize(pool().by_difficulty));
  std::ranges::sort(bands);
  CHECK(bands == std::vector<std::ptrdiff_t>{0, 1, 2, 3, 4, 5, 6, 7});
}

TEST_CASE("relabelling gives a new list with the same ladders") {
  for (const Recipe& recipe : {Recipe{"english", 300, 3}, {"cube", 64, 3}, {"chain", 40, 3, 200}}) {
    const Workload workload = make_workload(generate(recipe), {.most = 40});
    const Relabelling list(workload, 7);
    const Words words = list.words();
    CHECK_FALSE(std::ranges::is_permutation(words, workload.words));
    for (std::size_t place = 0; const Query& query : workload.queries) {
      const Query asked = list.query(place++);
      CHECK(Oracle(words).solve(asked.begin, asked.end, asked.rules).length() == query.length);
    }
  }
}

}  // namespace ladder
