#include <cmath>
#include <numbers>

#include "bench/analysis/compare.hpp"
#include "bench/analysis/growth.hpp"
#include "bench/analysis/ranking.hpp"
#include "bench/report/units.hpp"
#include "bench/studies/trade_offs.hpp"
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

/// Six rounds that differ by a few percent, on a machine that is `slowness` times slower than
/// usual.
Cell cell_of(const std::string& solver, double prepare, double query, double slowness = 1) {
  Cell cell{
      .solver = solver,
      .verdict = {
          .queries = 3, .counted_queries = 3, .bytes = 1000, .work = {{"query_letters", 90}}}};
  for (const double noise : {1.0, 1.03, 0.98, 1.01, 0.97, 1.02}) {
    cell.rounds.push_back({{},
                           prepare * noise * slowness,
                           query * noise * slowness,
                           1000 * slowness,
                           {query, query * noise * slowness}});
  }
  return cell;
}

Summary run_of(std::vector<Cell> cells) {
  return {.series = {
              {.workloads = {{.name = "work", .fingerprint = "same", .cells = std::move(cells)}}}}};
}

std::vector<std::string> regressions(const Cell& before, const Cell& after) {
  std::vector<std::string> quantities;
  for (const Change& change : compare(run_of({before}), run_of({after}), 1.2).regressions)
    quantities.push_back(change.quantity);
  return quantities;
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

TEST_CASE("ratios pair rounds within a run and pair everything between runs") {
  const std::vector<double> top{2, 20, 200};
  const std::vector<double> bottom{1, 10, 100};
  CHECK(paired_ratio(top, bottom).value == 2);
  // For six against six, Mann and Whitney's tables give the 6th of the 36 ratios.
  const std::vector<double> powers{1, 2, 4, 8, 16, 32};
  CHECK(present(unpaired_ratio(powers, powers).interval).low == 1.0 / 8);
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
      const Estimate exponent = present(fit_power_law(noisy, 0.3).exponent);
      const Interval interval = present(exponent.interval);
      covered += interval.low <= truth && truth <= interval.high ? 1 : 0;
      mean += exponent.value / trials;
    }
    CHECK(mean == Approx(truth).margin(0.005));
    CHECK(covered == Approx(0.95 * trials).margin(0.015 * trials));
  }
}

TEST_CASE("data that is no power law gets no exponent") {
  const auto why_not = [](auto function) { return fit_power_law(sampled(function), 0.3).why_not; };
  CHECK_THAT(why_not([](double x) { return std::exp(x / 10); }), has("no power law"));
  CHECK_THAT(why_not([](double x) { return x < 20 ? 1.0 : 10.0; }), has("no power law"));
  CHECK_THAT(why_not([](double x) { return 1000 + (x * x * x / 10); }), has("no power law"));
  CHECK_THAT(why_not([](double x) { return x < 100 ? x : 5 * x; }), has("largest size"));
  CHECK_THAT(why_not([](double) { return 0.0; }), has("always zero"));
  CHECK(present(fit_power_law(sampled([](double x) { return x < 100 ? x : 1.25 * x; }), 0.3)
                    .held_out_error) == Approx(-0.2));
}

TEST_CASE("a bound is an upper bound, and a variable that was not varied has no exponent") {
  Summary summary{
      .header = {.solvers = {{.name = "s", .bounds = {.prepare = {.n = 2}, .query = {.n = 1}}}}},
      .series = {
          {.info = {.name = "sizes", .variable = "N", .study = "growth", .solvers = {"s"}}}}};
  for (const std::size_t words : {10, 20, 40, 80, 160}) {
    const auto size = static_cast<double>(words);
    // The machine drifts as the run goes on, and the calibration kernel shows it.
    summary.series[0].workloads.push_back(
        {.facts = {.words = words}, .cells = {cell_of("s", size, size * size, std::sqrt(size))}});
  }
  const std::vector<GrowthFit> fits = fit_growth(summary);
  const auto axes = [&](const std::string& quantity) {
    return std::ranges::find(fits, quantity, &GrowthFit::quantity)->axes;
  };
  CHECK(present(axes("query_ns")[0].law.exponent).value == Approx(2));
  CHECK(axes("query_ns")[0].agreement() == "exceeds");
  CHECK(axes("prepare_ns")[0].agreement() == "below");
  CHECK(axes("bytes")[0].agreement() == "meets");
  CHECK(axes("query_ns")[1].law.why_not == "not varied");
}

TEST_CASE("the winner depends on the number of queries, and a close race is a tie") {
  Cell twin = cell_of("twin", 10, 100);
  std::ranges::reverse(twin.rounds);
  const WorkloadSummary workload{
      .cells = {cell_of("light", 10, 100), cell_of("heavy", 10'000, 1), twin}};
  CHECK(rank(workload, 1).winners.size() == 2);
  CHECK(rank(workload, 1000).winners == Words{"heavy"});
  CHECK(present(break_even(workload.cells[1], workload.cells[0])) ==
        101);  // 9,990 / 99, rounded up.
  CHECK_FALSE(break_even(workload.cells[0], workload.cells[1]).has_value());
}

TEST_CASE("crossings and Pareto fronts are found on fixed numbers") {
  CHECK(present(crossing({{"", 10, 0.25}, {"", 100, 0.5}, {"", 400, 2}})) == Approx(200));
  CHECK_FALSE(crossing({{"", 10, 2}, {"", 100, 3}}).has_value());
  CHECK(pareto_front({{"big", 9, 1}, {"poor", 6, 6}, {"small", 1, 9}, {"fair", 5, 5}}) ==
        Words{"small", "fair", "big"});
}

TEST_CASE("the gate tells a slower solver from a slower machine") {
  const Cell before = cell_of("s", 100, 100);
  CHECK(regressions(before, cell_of("s", 110, 115)).empty());
  CHECK(regressions(before, cell_of("s", 100, 100, 2)).empty());
  CHECK(regressions(before, cell_of("s", 100, 150)) == Words{"query_ns"});
  CHECK(regressions(before, cell_of("s", 150, 100, 0.8)) == Words{"prepare_ns"});
}

TEST_CASE("the gate compares the queries that both runs timed") {
  Cell longer = cell_of("s", 100, 100);
  longer.verdict.queries = 7;
  for (Round& round : longer.rounds) round.prefix_ns.push_back(round.query_ns = 300);
  CHECK(regressions(cell_of("s", 100, 100), longer).empty());
}

TEST_CASE("the gate stops more work and new failures, and lists lone cells") {
  const Cell before = cell_of("s", 100, 100);
  Cell busier = before;
  ++busier.verdict.work["query_letters"];
  CHECK(regressions(before, busier) == Words{"query_letters"});
  CHECK(regressions(busier, before).empty());
  const Cell slow{.solver = "s", .outcome = {Status::timeout}};
  CHECK(regressions(before, slow) == Words{"status"});
  CHECK(regressions(slow, slow).empty());

  Summary other = run_of({before, cell_of("new", 1, 1)});
  other.header.build.compiler = "another";
  const Comparison comparison = compare(run_of({before, cell_of("old", 1, 1)}), other, 1.2);
  CHECK(comparison.only_old.at(0).solver == "old");
  CHECK(comparison.only_new.at(0).solver == "new");
  CHECK_THAT(comparison.warnings.at(0), has("compiler"));
}

TEST_CASE("numbers are shown to three figures") {
  CHECK(show_time(999.7) == "1.00 µs");
  CHECK(show_time(12'345'678) == "12.3 ms");
  CHECK(show_bytes(262'144) == "262 kB");
  CHECK(show_number(30'249) == "30,200");
}

}  // namespace ladder
