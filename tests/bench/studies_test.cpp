#include <algorithm>

#include "bench/analysis/crossover.hpp"
#include "bench/analysis/growth.hpp"
#include "bench/analysis/omissions.hpp"
#include "bench/analysis/ranking.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/json.hpp"
#include "bench/report/topic.hpp"
#include "tests/bench/made_up_cells.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

/// The blocks of a section, of which the first is a study's sentence. None if it is left out.
std::vector<Block> blocks_of(const Summary& summary, std::string_view name) {
  const Document report = report_of(summary);
  const auto section = std::ranges::find(report.sections, name, &Section::name);
  return section == report.sections.end() ? std::vector<Block>{} : section->parts.at(0).blocks;
}

std::string answer(const Summary& summary, std::string_view name) {
  const std::vector<Block> blocks = blocks_of(summary, name);
  return blocks.empty() ? "left out" : std::get<Sentence>(blocks[0].content).text;
}

Chart chart_of(const Summary& summary, std::string_view name, std::size_t block = 1) {
  return std::get<Chart>(blocks_of(summary, name).at(block).content);
}

Cell counted(Cell cell, std::uint64_t steps) {
  cell.counts["query_steps"] = steps;
  return cell;
}

/// Both solvers take a step a word, and the steps of "cached" get slower.
SeriesSummary sizes_of(const std::string& family) {
  SeriesSummary series{.info = {.name = family,
                                .source = family,
                                .variable = "N",
                                .study = "growth",
                                .solvers = {"even", "cached"}}};
  for (const std::size_t words : {10, 20, 40, 80, 160}) {
    const auto size = static_cast<double>(words);
    series.workloads.push_back(
        {.facts = {.words = words, .mean_degree = 2},
         .cells = {counted(cell_of("even", 1, size, size), words),
                   counted(cell_of("cached", 1, size * std::sqrt(size)), words)}});
  }
  return series;
}

}  // namespace

TEST_CASE("a solver's worst shape is named with its cause, or with those that tie with it") {
  Summary summary;
  const auto add = [&](const std::string& name, double time, std::uint64_t expanded,
                       const std::string& host = "") {
    Cell wide = counted(cell_of("wide", 1, time), 10 * expanded);
    wide.counts["query_expanded"] = expanded;
    summary.series.push_back(
        {{.name = name, .study = "worst", .solvers = {"wide", "even"}, .rounds = 6},
         host,
         {{.facts = {.words = 100, .length = 5, .mean_degree = 2},
           .cells = {wide, cell_of("even", 1, 50)}}}});
  };
  add("ordinary", 100, 30);
  add("cube", 40, 10);
  add("barbell", 400, 120);
  add("islands", 399, 120);
  add("elsewhere", 9000, 120, "another host");
  const Table worst = std::get<Table>(blocks_of(summary, "worst").at(1).content);
  CHECK_THAT(answer(summary, "worst"), has("wide loses most: on barbell it takes 4.00×"));
  CHECK(worst.rows.at(1).at(1).text == "barbell or islands");
  CHECK(worst.rows.at(1).at(3).text == "more work: 4.00× the steps");
  CHECK(worst.rows.at(2).at(1).text == "cannot tell");
  CHECK_THAT(told(summary), has(R"(leaves out the series "elsewhere": it ran on another host)"));
}

TEST_CASE("a workload that is too sparse gives no winner and no break-even") {
  Summary summary = run_of({cell_of("level-count", 10, 100), cell_of("adjacency-list", 1000, 10)});
  summary.header.solvers[1].repays_against = "level-count";
  CHECK_THAT(answer(summary, "break-even"), has("has repaid"));
  summary.series[0].workloads[0].facts = {
      .words = 2000, .mean_degree = 0.03, .largest_component = 3};
  CHECK(std::ranges::none_of(report_of(summary).sections, is_study));
  CHECK_THAT(report_of(summary).sentences(Depth::brief).at(0),
             has("too sparse") && !has("level-count"));
}

TEST_CASE("the ways to count levels differ only where an interval says so") {
  std::vector<Cell> cells;
  for (const char* name : {"level-count", "sentinel-queue", "two-queue", "depth-in-queue"}) {
    cells.push_back(counted(cell_of(name, 1, 100), 900));
    if (cells.size() > 1) std::ranges::reverse(cells.back().rounds);
  }
  CHECK_THAT(answer(run_of(cells), "levels"), has("the same steps") && has("none can be told"));
  cells[1] = counted(cell_of("sentinel-queue", 1, 96), 903);
  CHECK_THAT(answer(run_of(cells), "levels"),
             has("different numbers of steps") &&
                 has("sentinel-queue takes 4% less than level-count; the rest cannot"));
  cells.pop_back();
  CHECK_THAT(told(run_of(cells)), has("level?\" is left out. It needs steps"));
}

TEST_CASE("time that outgrows steps is named, and a drifting machine is not blamed on a solver") {
  CHECK_THAT(answer({.series = {sizes_of("barbell")}}, "step-cost"),
             has("outgrows steps for cached."));
}

TEST_CASE("two families never share a line") {
  const Summary summary{.header = {.solvers = {{.name = "even", .group = Group::textbook}}},
                        .series = {sizes_of("barbell"), sizes_of("chain")}};
  const std::vector<GrowthFit> fits = fit_growth(summary);
  CHECK(std::ranges::count(fits, "query_steps", &GrowthFit::quantity) == 2);
  for (const GrowthFit& fit : fits) CHECK(fit.axes[0].series == fit.family);
  CHECK(chart_of(summary, "step-cost").marks.size() == 10);
}

TEST_CASE("each of the project's questions compares like with like") {
  const Summary summary =
      run_of({cell_of("level-count", 100, 1000), cell_of("bidirectional", 100, 125),
              cell_of("adjacency-list", 9050, 100), cell_of("bidirectional-graph", 2000, 10),
              cell_of("boost-graph", 3000, 200)});
  CHECK_THAT(answer(summary, "adjacency"), has("It pays from 10 queries on"));
  CHECK(chart_of(summary, "adjacency").x.rule == 10);
  CHECK_THAT(answer(summary, "second-end"), has("takes 8.00× (8.00 to 8.00) the time"));
  // Against bidirectional-graph its search would take 20 times as long.
  CHECK_THAT(answer(summary, "libraries"),
             has("2.00× (2.00 to 2.00) the time of plain code to search") &&
                 has("1.50× (1.50 to 1.50) the time of plain code to build"));
}

TEST_CASE("the textbook solvers get a map of their own") {
  const Summary summary =
      run_of({cell_of("level-count", 100, 1000), cell_of("adjacency-list", 50'000, 100),
              cell_of("packed", 1, 10), cell_of("labels", 5000, 1)});
  CHECK(chart_of(summary, "winners", 1).marks.front().label == "packed");
  CHECK(chart_of(summary, "winners", 2).marks.front().label == "level-count");
  CHECK(chart_of(summary, "winners", 2).marks.back().label == "adjacency-list");
}

TEST_CASE("a wide tie is counted in the sentence, and named on the map") {
  std::vector<Cell> cells{cell_of("index", 5000, 1)};
  for (const char* name : {"a", "b", "c", "d"}) cells.push_back(cell_of(name, 1, 100));
  CHECK_THAT(answer(run_of(cells), "winners"), has("a tie of 4 solvers from 1; index from 100."));
  CHECK(chart_of(run_of(cells), "winners", 1).marks.front().label == "a = b = c = d");
}

TEST_CASE("a rise in the cost of a step is named whenever its interval shows one") {
  SeriesSummary series = sizes_of("barbell");
  series.workloads.back().cells[0] = counted(cell_of("even", 1, 160 * 1.25), 160);
  CHECK_THAT(answer({.series = {series}}, "step-cost"), has("for even and cached."));
}

TEST_CASE("a map with one winner and a front of one point are left out") {
  std::vector<Cell> cells{cell_of("best", 1, 1), cell_of("worst", 9, 9)};
  cells[0].counts["peak_bytes"] = 1;
  cells[1].counts["peak_bytes"] = 9;
  CHECK_THAT(answer(run_of(cells), "winners"), has("left out"));
  CHECK_THAT(answer(run_of(cells), "pareto"), has("left out"));
}

TEST_CASE("an exponent whose interval holds two whole powers is not given, nor called as claimed") {
  const auto fit_with = [](Interval range) {
    GrowthFit fit;
    fit.axes[0] = {.fit = {.exponent = Estimate{1.2, range}, .worst_error = 0.1},
                   .claimed = 1,
                   .series = "words"};
    return fit;
  };
  CHECK(growth_formula(fit_with({1.0, 1.4})) == "N, as claimed");
  CHECK(growth_formula(fit_with({-1.2, 3.6})) == "cannot tell");
  CHECK(why_no_exponent(fit_with({-1.2, 3.6}).axes[0].fit) ==
        "cannot tell: anything from -1.20 to 3.60");
}

TEST_CASE("solvers whose times are far apart and uncertain are too noisy to rank, and no tie") {
  Cell wild = cell_of("wild", 1, 300);
  for (const std::size_t at : {0, 2, 4}) wild.rounds[at] = round_of(1, 5);
  wild.rounds[1] = round_of(1, 900);
  const Summary summary = run_of({cell_of("first", 1, 100), cell_of("steady", 1, 120), wild});
  // "steady" is surely behind the first, but it measured faster than one that is not.
  CHECK(rank(*summary.lead_workload(), one_shot).winners == Words{"first", "steady", "wild"});
  CHECK_THAT(told(summary), has("too noisy to rank first, steady and wild") && !has(" tie"));
}

TEST_CASE("the advice names the solvers that were not timed on its list") {
  Summary summary = run_of({cell_of("level-count", 1, 100), cell_of("a-star", 1, 50)});
  summary.header.solvers.push_back({.name = "mine.py"});
  CHECK_THAT(
      report_of(summary).sentences(Depth::brief).at(0),
      has("use a-star") && has("Not timed on this list: mine.py and Ladder's other solvers."));
}

TEST_CASE("a one-shot time that is below the query time comes with the reason") {
  Cell slows = cell_of("slows", 1, 100);
  for (Round& round : slows.rounds) round.times["one_shot_ns"] *= 0.6;
  Cell lucky = cell_of("lucky", 1, 100);
  lucky.rounds[0].times["one_shot_ns"] = 40;
  CHECK_THAT(told(run_of({slows})),
             has("slows: its one-shot time is 0.61×") && has("later queries on a list are slower"));
  CHECK_THAT(told(run_of({lucky})), has("different samples of the queries"));
  CHECK_THAT(told(run_of({cell_of("usual", 1, 100)})), !has("its one-shot time is"));
}

TEST_CASE("a solver's own counter is fitted and tabled, and a chart of scaled times says so") {
  Summary summary{.header = {.solvers = {{.name = "even"}}}, .series = {sizes_of("barbell")}};
  for (WorkloadSummary& workload : summary.series[0].workloads)
    workload.cells[0].counts["query_pairs"] = workload.facts.words * workload.facts.words;
  const std::vector<GrowthFit> fits = fit_growth(summary);
  const auto pairs = std::ranges::find(fits, "query_pairs", &GrowthFit::quantity);
  REQUIRE(pairs != fits.end());
  CHECK(growth_formula(*pairs) == "N²");
  CHECK(std::get<Table>(blocks_of(summary, "cells").at(1).content).rows[0].back().text == "pairs");
  CHECK_THAT(std::get<Chart>(blocks_of(summary, "quantity").back().content).y.title, has("scaled"));
}

TEST_CASE("a difference in time goes with more work, more misses or neither") {
  const auto simulated = [](const char* name, double time, std::uint64_t instructions,
                            std::uint64_t misses) {
    Cell cell = cell_of(name, 1, time);
    cell.counts = {{"one_shot_instructions", instructions},
                   {"one_shot_cache_misses", misses},
                   {"one_shot_branch_misses", 10}};
    return cell;
  };
  const auto against_plain = [&](const Cell& slower) {
    return told(run_of({simulated("plain", 1000, 10'000, 100), slower}));
  };
  CHECK_THAT(against_plain(simulated("busy", 3000, 30'000, 100)),
             has("More work: 3.00× the instructions"));
  CHECK_THAT(against_plain(simulated("cold", 3000, 10'000, 2000)),
             has("More misses: 20.0× the cache misses"));
  // Three times so few misses cost too little to treble a time.
  CHECK_THAT(against_plain(simulated("odd", 3000, 10'000, 300)),
             has("Neither work nor misses rise enough"));
  Cell guessing = simulated("guessing", 1400, 10'000, 100);
  guessing.counts["one_shot_branch_misses"] = 80;
  CHECK_THAT(against_plain(guessing), has("More misses: 8.00× the mispredicted branches"));
  CHECK_THAT(against_plain(simulated("twin", 1000, 30'000, 100)),
             has("No difference in time is shown"));
}

TEST_CASE("a series that its study cannot use is named with the reason, from the plan alone") {
  const Suite suite = parse_suite(R"(solvers = ["packed"]
series = [{ name = "usual", family = "cube", count = 81, length = 4, study = "worst" },
          { name = "longer", family = "chain", count = 81, length = 6, study = "worst" },
          { name = "alike", family = "chain", count = 81, length = 4, study = "worst" },
          { name = "two", family = "chain", count = [10, 20], length = 4 },
          { name = "alone", family = "chain", count = [10, 20], length = 4, study = "crossover" }])",
                                  "suite.toml", study_names());
  const std::vector<Omission> omissions = omissions_of(suite);
  REQUIRE(omissions.size() == 3);
  CHECK_THAT(omissions[0].sentence(), has(R"("longer": it has 81 words of 6 letters)"));
  CHECK_THAT(omissions[1].sentence(), has(R"("two": a fit takes three sizes)"));
  CHECK_THAT(omissions[2].sentence(), has(R"("alone": it has only one solver)"));
}

TEST_CASE("a crossover lies where the ratio passes 1, and its interval where the ratio's ends do") {
  const auto ratio = [](double size, double value, double error) {
    return RatioAt{size, {value, Interval{value / error, value * error}}};
  };
  // The ratio is the size over 200, and is known to within a factor of 1.25.
  const std::vector rising{ratio(10, 0.05, 1.25), ratio(100, 0.5, 1.25), ratio(220, 1.1, 1.25),
                           ratio(400, 2, 1.25)};
  const std::vector<Crossover> found = crossovers_in(rising, "scan", "hash");
  REQUIRE(found.size() == 1);
  CHECK((found[0].faster_below == "scan" && found[0].faster_above == "hash"));
  CHECK(found[0].at.value == Approx(200));
  CHECK(present(found[0].at.interval).low == Approx(160));
  CHECK(present(found[0].at.interval).high == Approx(250));
  CHECK(crossovers_in(std::vector{ratio(10, 0.5, 1.25), ratio(100, 1.1, 1.25)}, "a", "b").empty());
  CHECK(crossovers_in(std::vector{ratio(1, 2, 1.1), ratio(2, 0.5, 1.1), ratio(4, 2, 1.1)}, "a", "b")
            .size() == 2);
}

TEST_CASE("any two solvers of a series are crossed, and two functions have one row") {
  Summary summary{.header = {.solvers = {{.name = "even"}, {.name = "cached"}}},
                  .series = {sizes_of("chain")}};
  for (WorkloadSummary& workload : summary.series[0].workloads)
    workload.cells[0] = cell_of("even", 1, 7 * workload.value_of("N"));
  const auto rows = [&] { return report_json(summary, report_of(summary))["crossovers"]; };
  REQUIRE(rows().size() == 2);
  CHECK((rows()[1]["quantity"] == "query_ns" && rows()[1]["faster_below"] == "cached"));
  CHECK(rows()[1]["at"].get<double>() == Approx(49));
  CHECK_THAT(told(summary), has("the faster is cached up to about 49 words"));
  for (WorkloadSummary& workload : summary.series[0].workloads) {
    for (Cell& cell : workload.cells) cell.type = SolverType::function;
  }
  CHECK(rows().size() == 1);
}

TEST_CASE("a user's index has a break-even count against another's function") {
  Cell function = cell_of("theirs.py", 0, 110);
  function.type = SolverType::function;
  const std::vector<Block> blocks =
      blocks_of(run_of({cell_of("mine.py", 950, 10), function}), "break-even");
  const Table table = std::get<Table>(blocks.at(1).content);
  REQUIRE(table.rows.size() == 2);
  CHECK((table.rows[1][0].text == "mine.py" && table.rows[1][2].text == "10"));
}

TEST_CASE("the cost of a step is found from a solver's own counter") {
  SeriesSummary series = sizes_of("barbell");
  for (WorkloadSummary& workload : series.workloads)
    workload.cells[1].counts = {{"query_pairs", workload.facts.words}, {"query_calls", 3}};
  CHECK_THAT(answer({.series = {series}}, "step-cost"), has("outgrows steps for cached."));
  CHECK(
      std::get<Table>(blocks_of({.series = {series}}, "step-cost").at(2).content).rows[2][1].text ==
      "pairs");
}

}  // namespace ladder
