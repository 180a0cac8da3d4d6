#include "bench/gate/duel.hpp"
#include "bench/report/compare/comparison_report.hpp"
#include "bench/report/exports.hpp"
#include "tests/bench/fake_solver.hpp"
#include "tests/bench/made_up_cells.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

Comparison compared(const Cell& before, const Cell& after) {
  return compare_runs(run_of({before}), run_of({after}), 1.2);
}

Words regressions(const Cell& before, const Cell& after) {
  Words quantities;
  for (const Figure& figure : compared(before, after).figures) {
    if (figure.verdict == Verdict::slower) quantities.push_back(figure.quantity);
  }
  return quantities;
}

struct Fought {
  Verdict verdict;
  double seconds;
};

/// One-shot solvers, each of whose processes is up to `noise` off its usual speed.
Fought duel(double slowdown, double threshold, double noise, std::uint64_t seed = 1) {
  static const Workload workload = make_workload({.words = classic_words}, {.most = 50});
  FakeMachine machine;
  Random random(seed);
  FakeSolver before("old", machine, 0, [](const Query&) { return 3e7; });
  FakeSolver after("new", machine, 0, [&](const Query&) { return 3e7 * slowdown; });
  for (FakeSolver* solver : {&before, &after}) {
    solver->traits.type = SolverType::function;
    solver->slowness_of_process = [&] {
      return 1 + (noise * (static_cast<double>(random.below(2001)) - 1000) / 1000);
    };
  }
  OpenCells cells{{lent(before), &workload}, {lent(after), &workload}};
  Comparison found{.threshold = threshold};
  run_duel(cells, {.settings = {.seconds = 0.1, .seed = seed}}, found, machine.host());
  return {found.figures.at(0).verdict, machine.now_ns / 1e9};
}

}  // namespace

TEST_CASE("a verdict needs both the interval and the threshold") {
  const auto verdict = [](double low, double ratio, double high) {
    return to_string(judge({ratio, Interval{low, high}}, 1.1));
  };
  CHECK(verdict(1.01, 1.15, 1.3) == "slower");
  CHECK(verdict(0.99, 1.15, 1.3) == "undecided");
  CHECK(verdict(1.01, 1.08, 1.15) == "undecided");
  CHECK(verdict(1.01, 1.05, 1.09) == "same");
  CHECK(verdict(0.9, 1, 1.05) == "undecided");
  CHECK(verdict(0.8, 0.89, 0.99) == "faster");
  CHECK(judge({.value = 20}, 1.1) == Verdict::undecided);
}

TEST_CASE("the gate tells a slower solver from a slower machine") {
  const Cell before = cell_of("s", 100, 100);
  CHECK(regressions(before, cell_of("s", 110, 115)).empty());
  CHECK(regressions(before, cell_of("s", 100, 100, 2)).empty());
  CHECK(regressions(before, cell_of("s", 100, 130)) == Words{"query_ns"});
  CHECK(regressions(before, cell_of("s", 130, 100, 0.8)) == Words{"prepare_ns"});
}

TEST_CASE("figures that were measured in different ways get no verdict") {
  Cell stored = cell_of("s", 100, 100);
  for (const char* time : {"query_ns", "one_shot_ns"}) stored.method.ways[time] = "guessed";
  stored.counted_queries = 1;
  const Cell slower = cell_of("s", 150, 2000);
  CHECK(regressions(stored, slower) == Words{"prepare_ns"});
  CHECK(regressions(stored, cell_of("s", 100, 2000)).empty());
  CHECK(compared(stored, cell_of("s", 100, 2000)).is_open());
  CHECK_FALSE(compared(stored, stored).is_open());
}

TEST_CASE("the gate stops more work and new failures, and lists lone cells") {
  const Cell before = cell_of("s", 100, 100);
  Cell busier = before;
  ++busier.counts["query_letters"];
  CHECK(regressions(before, busier) == Words{"query_letters"});
  CHECK(regressions(busier, before).empty());
  const Cell slow{.solver = "s", .outcome = {Status::timeout}};
  CHECK(regressions(before, slow) == Words{"status"});
  CHECK(regressions(slow, slow).empty());

  Summary other = run_of({before, cell_of("new", 1, 1)});
  other.header.build.compiler = "another";
  const Comparison comparison = compare_runs(run_of({before, cell_of("old", 1, 1)}), other, 1.2);
  CHECK(comparison.only_old.at(0).solver == "old");
  CHECK(comparison.only_new.at(0).solver == "new");
  CHECK(comparison.differences.at(0).what == "compiler");
}

TEST_CASE("the gate never passes what it could not judge") {
  const Cell before = cell_of("s", 100, 100);
  CHECK_FALSE(compared(before, before).is_open());
  Cell hurried = cell_of("s", 100, 2000);
  hurried.rounds.resize(3);
  CHECK(compared(before, hurried).is_open());
  Cell erratic = cell_of("s", 100, 100);
  erratic.rounds[0] = round_of(100, 5000);
  CHECK(regressions(before, erratic).empty());
  CHECK(compared(before, erratic).is_open());
  CHECK(compared(before, {.solver = "s", .outcome = {Status::unjudged}}).is_open());
  Summary unfinished = run_of({before});
  unfinished.missing_shards = {1};
  CHECK(compare_runs(run_of({before}), unfinished, 1.2).is_open());
  const Cell wrong{.solver = "s", .outcome = {Status::wrong}};
  CHECK(regressions(wrong, wrong) == Words{"status"});
}

TEST_CASE("the gate is open only while a slowdown past the threshold is possible") {
  const auto is_open = [](double low, double ratio, double high) {
    const Estimate estimate{ratio, Interval{low, high}};
    return Comparison{.threshold = 1.05,
                      .figures = {{.verdict = judge(estimate, 1.05), .ratio = estimate}}}
        .is_open();
  };
  CHECK_FALSE(is_open(0.948, 0.967, 0.986));
  CHECK(is_open(0.95, 1, 1.06));

  // Stored runs too, though the ratio itself is within the threshold.
  CHECK(compared(cell_of("s", 100, 100), cell_of("s", 100, 119)).is_open());
}

TEST_CASE("both figures of memory are gated, above their noise") {
  const auto holding = [](std::uint64_t peak, std::uint64_t noise_bytes,
                          std::uint64_t noise_percent = 0) {
    Cell cell = cell_of("s", 100, 100);
    cell.counts["peak_bytes"] = peak;
    cell.method = {.noise_bytes = noise_bytes, .noise_percent = noise_percent};
    return cell;
  };
  CHECK(regressions(holding(70'000, 32'768), holding(140'000, 32'768)) == Words{"peak_bytes"});
  CHECK(regressions(holding(7'000, 32'768), holding(14'000, 32'768)).empty());
  CHECK(regressions(holding(10'000'000, mebibyte, 50), holding(14'000'000, mebibyte, 50)).empty());
  CHECK(regressions(holding(10'000'000, mebibyte, 50), holding(20'000'000, mebibyte, 50)).size() ==
        1);
}

TEST_CASE("a long comparison fits in a comment, with what failed") {
  Comparison comparison{.figures =
                            std::vector(3000, Figure{"fine", "work", "work", Verdict::same})};
  comparison.figures.push_back({"culprit", "work", "query_ns", Verdict::slower, 1, 2});
  const std::string text = markdown_text(comparison_document({comparison}));
  CHECK(text.size() <= 65'536);
  CHECK_THAT(text, has("culprit") && has("</details>") && has("left out"));
}

TEST_CASE("Google Benchmark's file has aggregates, and that of the means has one row a name") {
  const Summary run = run_of({cell_of("s", 100, 200)});
  const Json rows = google_benchmark_json(run)["benchmarks"];
  REQUIRE(rows.size() == 2UL * (6 + 4));
  CHECK((rows[6]["name"] == "s/work/prepare_mean" && rows[6]["run_type"] == "aggregate"));
  CHECK(rows[6]["real_time"] == Approx(100.1667));
  CHECK(rows[8]["real_time"] == Approx(2.3166).margin(0.001));
  const Json means = google_benchmark_json(run, /*means_alone=*/true)["benchmarks"];
  CHECK(means == Json{rows[6], rows[16]});
}

TEST_CASE("a duel stops once it can decide, and is undecided when its budget ends first") {
  CHECK(duel(1.05, 1.025, 0.01).verdict == Verdict::slower);
  CHECK(duel(1.05, 1.025, 0.01).seconds < 3);
  CHECK(duel(0.9, 1.05, 0.01).verdict == Verdict::faster);
  CHECK(duel(1.02, 1.05, 0.01).verdict == Verdict::same);
  const Fought open = duel(1, 1.001, 0.2);
  CHECK(open.verdict == Verdict::undecided);
  CHECK(open.seconds == Approx(12).margin(0.5));
}

// With no threshold, a 95% interval at each of these looks would alarm about one time in ten.
TEST_CASE("stopping early does not raise the false-alarm rate") {
  constexpr int trials = 400;
  int alarms = 0;
  for (int seed = 0; seed < trials; ++seed)
    alarms += duel(1, 1, 0.1, seed).verdict == Verdict::slower ? 1 : 0;
  CHECK(alarms <= 0.03 * trials);
}

}  // namespace ladder
