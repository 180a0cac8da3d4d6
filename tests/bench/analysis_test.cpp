#include <cmath>
#include <numbers>

#include <fmt/ranges.h>

#include "bench/analysis/growth.hpp"
#include "bench/analysis/ranking.hpp"
#include "bench/analysis/trade_offs.hpp"
#include "bench/report/growth_text.hpp"
#include "datasets/units.hpp"
#include "tests/bench/made_up_cells.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

double gaussian(Random& random) {
  const auto uniform = [&] { return static_cast<double>(random.between(1, 1'000'000'000)) / 1e9; };
  const double radius = std::sqrt(-2 * std::log(uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

std::vector<Sample> sampled(auto function) {
  std::vector<Sample> samples;
  for (const double x : {4.0, 8.0, 16.0, 32.0, 64.0, 128.0}) samples.push_back({x, function(x)});
  return samples;
}

}  // namespace

TEST_CASE("a median has an interval from six samples on") {
  CHECK(median({5, 1, 3, 2, 4}).value == 3);
  CHECK_FALSE(median({5, 1, 3, 2, 4}).interval.has_value());
  CHECK(median({6, 5, 1, 3, 2, 4}).value == 3.5);
  CHECK(present(median({6, 5, 1, 3, 2, 4}).interval).low == 1);
  // The sign test's tables give the 2nd and the 9th of ten.
  const Interval ten = present(median({1, 2, 3, 4, 5, 6, 7, 8, 9, 10}).interval);
  CHECK((ten.low == 2 && ten.high == 9));
}

// Student's tables give 3.182 for three degrees of freedom, and 2.447 for six.
TEST_CASE("a mean and its ratios have Student's intervals, from four samples on") {
  const std::vector<double> skewed{7, 7, 7, 19};
  // Its three cosine waves have the powers 0.615, 0.360 and 0.105, which a correlation of 0.3
  // scales by 1.359, 2.224 and 3.090. Their mean, over four samples, is the square of this.
  constexpr double error = 0.4043;
  CHECK(mean(skewed).value == 10);
  CHECK(present(mean(skewed).interval).high == Approx(10 * std::exp(3.182 * error)).epsilon(0.001));
  CHECK_FALSE(mean(std::span(skewed).first(3)).interval.has_value());

  const std::vector<double> doubled{14, 14, 14, 38};
  CHECK(present(paired_ratio(doubled, skewed).interval).low == Approx(2));
  CHECK(present(unpaired_ratio(doubled, skewed).interval).low ==
        Approx(2 / std::exp(2.447 * error * std::sqrt(2))).epsilon(0.001));
  CHECK(paired_ratio(skewed, std::vector<double>{1, 1, 1, 1}).value == 10);
}

TEST_CASE("the interval of one time holds about 95% of the time, though rounds are correlated") {
  Random random(3);
  constexpr int trials = 2000;
  for (const double correlation : {0.0, 0.3, 0.4}) {
    for (const std::size_t count : {4, 6, 12, 42}) {
      double covered = 0;
      for (int trial = 0; trial < trials; ++trial) {
        std::vector<double> rounds;
        for (double noise = gaussian(random); rounds.size() < count;) {
          rounds.push_back(100 + (5 * noise));
          noise = (correlation * noise) +
                  (std::sqrt(1 - (correlation * correlation)) * gaussian(random));
        }
        const Estimate time = mean(rounds);
        covered += time.surely_above(100) || time.surely_below(100) ? 0 : 1.0 / trials;
      }
      INFO(count << " rounds with a correlation of " << correlation);
      CHECK(covered > 0.925);
      CHECK(covered < (correlation > 0 ? 0.965 : 0.99));
    }
  }
}

TEST_CASE("identical solvers all tie about 95% of the time, however many there are", "[bulk]") {
  Random random(4);
  constexpr int trials = 1000;
  for (const std::size_t solvers : {2, 4, 10}) {
    double all_tied = 0;
    for (int trial = 0; trial < trials; ++trial) {
      WorkloadSummary workload;
      workload.cells.resize(solvers);
      for (Cell& cell : workload.cells) {
        while (cell.rounds.size() < 12)
          cell.rounds.push_back(round_of(0, 100 + (5 * gaussian(random))));
      }
      all_tied += rank(workload, one_shot).winners.size() == solvers ? 1.0 / trials : 0;
    }
    INFO(solvers << " solvers");
    CHECK(all_tied > 0.935);
    CHECK(all_tied < 0.99);
  }
}

TEST_CASE("nobody wins on an interval that includes losing, and a tie has its bound") {
  Cell twin = cell_of("twin", 10, 101);
  std::ranges::reverse(twin.rounds);
  CHECK_THAT(told(run_of({cell_of("one", 10, 100), twin})),
             has("one and twin tie") &&
                 has("(within 6%)"));  // The rounds' ratios are 1.009 ± 0.018, and t is 2.571.
  Cell stalled = cell_of("stalled", 10, 90);
  // Twice the time on average, and yet quicker five times in six.
  stalled.rounds[0] = round_of(10, 900);
  CHECK(rank({.cells = {cell_of("one", 10, 100), stalled}}, one_shot).winners.size() == 2);
  CHECK_THAT(told(run_of({cell_of("one", 10, 100), cell_of("near", 10, 101)})), has("one wins"));
  twin.rounds.resize(3);
  CHECK_THAT(told(run_of({cell_of("one", 10, 10), twin})), has("too few rounds to tell"));
}

TEST_CASE("first queries that were harder by luck are not charged to prepare") {
  const auto prepare_time = [](const std::vector<double>& first_queries) {
    Cell cell;
    for (const double first : first_queries)
      cell.rounds.emplace_back(round_of(10, 100)).times["one_shot_ns"] = 10 + first;
    return time_of(cell, one_prepare).value;
  };
  CHECK(prepare_time({140, 180, 150, 170}) == 10);
  CHECK(prepare_time({1080, 1120, 1090, 1110}) == 1010);
}

TEST_CASE("a report says when the machine was busy") {
  Cell cell = cell_of("s", 100, 100);
  CHECK_THAT(told(run_of({cell})), !has("busy"));
  for (Round& round : cell.rounds) round.lost_share = 0.6;
  CHECK_THAT(told(run_of({cell})), has("busy") && has("60%"));
}

TEST_CASE("the fit recovers known exponents, and its intervals cover them as often as stated") {
  Random random(5);
  constexpr int trials = 2000;
  for (const double truth : {0.0, 1.0, 2.0}) {
    int covered = 0;
    double mean = 0;
    for (int trial = 0; trial < trials; ++trial) {
      const auto noisy = sampled(
          [&](double x) { return 7 * std::pow(x, truth) * std::exp(0.05 * gaussian(random)); });
      const Estimate exponent = present(fit_samples(noisy).exponent);
      const Interval interval = present(exponent.interval);
      covered += interval.low <= truth && truth <= interval.high ? 1 : 0;
      mean += exponent.value / trials;
    }
    CHECK(mean == Approx(truth).margin(0.005));
    CHECK(covered == Approx(0.95 * trials).margin(0.015 * trials));
  }
}

TEST_CASE("data that is no power law gets no exponent") {
  const auto why_not = [](auto function) {
    return why_no_exponent(fit_samples(sampled(function)));
  };
  CHECK_THAT(why_not([](double x) { return std::exp(x / 10); }), has("no power law"));
  CHECK_THAT(why_not([](double x) { return x < 50 ? 1.0 : 10.0; }), has("no power law"));
  CHECK_THAT(why_not([](double x) { return x < 100 ? x : 5 * x; }), has("no power law"));
  CHECK_THAT(why_not([](double) { return 0.0; }), has("always zero"));
  CHECK(present(fit_samples(sampled([](double x) {
                  return x < 100 ? x : 1.25 * x;
                })).held_out_error) == Approx(-0.2));
}

TEST_CASE("the fit is of the largest sizes, where the leading term shows") {
  const Fit fit = fit_samples(sampled([](double x) { return 100 + (x * x * x / 10); }));
  CHECK(fit.order == Order::cubic);
  CHECK(fit.sizes.low == 32);
}

TEST_CASE("a bound is an upper bound, and a variable that was not varied has no exponent") {
  Summary summary{
      .header = {.solvers = {{.name = "s",
                              .bounds = Bounds{.prepare = {.n = 2}, .query = {.n = 1}}}}},
      .series = {
          {.info = {.name = "sizes", .variable = "N", .study = "growth", .solvers = {"s"}}}}};
  for (const std::size_t words : {10, 20, 40, 80, 160}) {
    const auto size = static_cast<double>(words);
    // The machine drifts as the run goes on, and the calibration kernel shows it.
    summary.series[0].workloads.push_back(
        {.facts = {.words = words, .mean_degree = 2},
         .cells = {cell_of("s", size, size * size, std::sqrt(size))}});
  }
  const std::vector<GrowthFit> fits = fit_growth(summary);
  const auto axes = [&](const std::string& quantity) {
    return std::ranges::find(fits, quantity, &GrowthFit::quantity)->axes;
  };
  CHECK(present(axes("query_ns")[0].fit.exponent).value == Approx(2));
  CHECK(axes("query_ns")[0].agreement() == Agreement::exceeds);
  CHECK(axes("prepare_ns")[0].agreement() == Agreement::below);
  CHECK(axes("bytes")[0].agreement() == Agreement::meets);
  CHECK(axes("query_ns")[1].fit.doubt == Doubt::not_varied);
  CHECK_THAT(told(summary), has("The claim is exceeded by s's query time in N"));
}

TEST_CASE("a fit is a formula beside its claim") {
  const auto formula = [](std::optional<Estimate> of_n, double of_l) {
    const auto axis = [](std::optional<Estimate> exponent, int claimed) {
      return AxisFit{
          .fit = {.exponent = exponent, .worst_error = 0}, .claimed = claimed, .series = "varied"};
    };
    return growth_formula(
        {.axes = {axis(of_n, 1), axis(Estimate{of_l}, 2), axis(Estimate{1.02}, 1)}});
  };
  CHECK(formula(Estimate{1}, 1.9) == "N · L² · A, as claimed");
  CHECK(formula(Estimate{0.1}, 1.5) == "L^1.50 · A, within the claimed N · L² · A");
  CHECK(formula(Estimate{1.9}, 2) == "N² · L² · A, above the claimed N · L² · A");
  CHECK_THAT(formula(Estimate{1.4, Interval{1.2, 1.6}}, 2), has("N^1.40") && has("perhaps above"));
  CHECK(formula(std::nullopt, 2) == "L² · A, as claimed; cannot tell in N");
}

TEST_CASE("the winner depends on the number of queries, and a close race is a tie") {
  Cell twin = cell_of("twin", 10, 100);
  std::ranges::reverse(twin.rounds);
  const WorkloadSummary workload{
      .cells = {cell_of("light", 10, 100), cell_of("heavy", 10'000, 1), twin}};
  CHECK(rank(workload, one_shot).winners.size() == 2);
  CHECK(rank(workload, {.queries = 1000}).winners == Words{"heavy"});
}

TEST_CASE("a break-even count has an interval, unless the saving may be none") {
  const Cell light = cell_of("light", 10, 100);
  const Cell heavy = cell_of("heavy", 10'000, 1);
  const Estimate queries = break_even(heavy, light).queries;
  CHECK(queries.value == 101);  // 9,990 / 99, rounded up.
  // Each difference is known to 2.571 × 0.00946 / 1.0017 = 2.43%.
  CHECK(present(queries.interval).low == 97);
  CHECK(present(queries.interval).high == 106);
  CHECK(break_even(light, heavy).saving == BreakEven::Saving::none);
  Cell alike = cell_of("alike", 10'000, 99.5);
  std::ranges::reverse(alike.rounds);
  CHECK(break_even(alike, light).saving == BreakEven::Saving::unmeasurable);
}

TEST_CASE("crossings and Pareto fronts are found on fixed numbers") {
  CHECK(pareto_front({{"big", 9, 1}, {"poor", 6, 6}, {"small", 1, 9}, {"fair", 5, 5}}) ==
        Words{"small", "fair", "big"});
}

TEST_CASE("numbers are shown to three figures") {
  CHECK(show_time(999.7) == "1.00 µs");
  CHECK(show_time(12'345'678) == "12.3 ms");
  CHECK(show_bytes(262'144) == "262 kB");
  CHECK(show_number(30'249) == "30,200");
}

}  // namespace ladder
