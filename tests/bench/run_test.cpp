#include <sys/file.h>
#include <unistd.h>

#include "bench/analysis/summary.hpp"
#include "bench/measure/forecast.hpp"
#include "bench/measure/plan.hpp"
#include "bench/measure/run_suite.hpp"
#include "bench/report/report.hpp"
#include "bench/sessions/built_in.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

const Machine first_host{.host = "first"};

Suite small_suite() {
  return parse_suite(R"(rounds = 2
    seconds = 0.0002
    queries = 15
    memory_limit_mib = 64
    solvers = ["level-count", "packed"]
    series = [{ family = "chain", count = [20, 40], length = 4 }, { family = "cube", count = 27, length = 3 }])",
                     "small.toml");
}

Summary run_into(const fs::path& folder, const Suite& suite, Shard shard = {},
                 const Machine& machine = first_host) {
  SampleLog log(folder, make_header(suite, shard, {.program = "this"}), machine);
  Checker checker({.shrink_seconds = 0});
  run_suite(suite, log, checker);
  return summarise(read_results(folder));
}

/// Everything about the cells that does not depend on the clock.
std::vector<std::string> exact_facts(const Summary& summary) {
  std::vector<std::string> facts;
  summary.for_each_cell([&](const auto&, const WorkloadSummary& workload, const Cell& cell) {
    facts.push_back(fmt::format("{} {} {} {} {} {}", workload.name, cell.solver,
                                to_string(cell.outcome.status), cell.rounds.size(),
                                cell.count(measure::held_memory).value_or(0),
                                cell.count(measure::query_letters).value_or(0)));
  });
  return facts;
}

Summary run_with(const SolverKind& solver) {
  Suite suite = small_suite();
  if (solver.name == "hanging") suite.settings.time_limit = 1;
  suite.series.pop_back();
  auto& solvers = suite.series[0].solvers;
  solvers.insert(solvers.begin(), built_in_contestant(solver, LADDER_FAULTY_WORKER));
  return run_into(TemporaryFolder().path(), suite);
}

}  // namespace

TEST_CASE("a failed cell gets its status and no time, and the run goes on") {
  using enum Status;
  for (const auto& [solver, first, second] : {std::tuple("wrong", wrong, wrong),
                                              {"hanging", timeout, skipped},
                                              {"crashing", crash, crash},
                                              {"hungry", memory, skipped}}) {
    INFO(solver);
    const Summary summary = run_with({.name = solver});
    const auto& workloads = summary.series.at(0).workloads;
    CHECK(to_string(workloads.at(0).cells.at(0).outcome.status) == to_string(first));
    CHECK(to_string(workloads.at(1).cells.at(0).outcome.status) == to_string(second));
    CHECK(workloads[0].cells[0].rounds.empty());
    CHECK_FALSE(workloads[0].cells[0].outcome.detail.empty());
    CHECK(workloads[1].timed("packed") != nullptr);
    CHECK(summary.unfinished_cells == 0);
    CHECK(summary.faults().empty() == (first != second));
  }
}

TEST_CASE("a predicted lack of memory comes before being skipped") {
  SolverKind solver{.name = "hungry"};
  solver.least_bytes = [](std::uint64_t words) { return words * 2 * mebibyte; };
  CHECK_THAT(run_with(solver).series.at(0).workloads.at(1).cells.at(0).outcome.detail,
             has("would need about 80 MiB"));
}

TEST_CASE("heap bytes are those that the solver holds", "[meter]") {
  const Suite suite = parse_suite(
      "rounds = 1\nseconds = 0.001\nqueries = 3\nsolvers = 'adjacency-matrix'\nseries = [{ family "
      "= 'cube', count = 4096, length = 4 }]",
      "m.toml");
  const Cell found =
      run_into(TemporaryFolder().path(), suite).series.at(0).workloads.at(0).cells.at(0);
  CHECK(found.count(measure::held_memory) > 4096 * 4096 / 8);
  CHECK(found.count(measure::held_memory) < (4096 * 4096 / 8) + (4096 * 100));
  CHECK(found.count(measure::peak_memory) >=
        present(found.count(measure::held_memory)) + (4096 * sizeof(int)));
}

TEST_CASE("a run cut off at any byte resumes to the same cells and keeps what it had") {
  const Suite suite = small_suite();
  const TemporaryFolder folder;
  const auto whole = exact_facts(run_into(folder.path(), suite));
  const std::string samples = read_file(folder / "samples.jsonl");
  for (std::size_t cut = 5; cut < samples.size(); cut += samples.size() / 9) {
    write_file(folder / "samples.jsonl", samples.substr(0, cut));
    CHECK(exact_facts(run_into(folder.path(), suite)) == whole);
    CHECK(read_file(folder / "samples.jsonl")
              .starts_with(samples.substr(0, samples.rfind('\n', cut - 1) + 1)));
  }
}

TEST_CASE("a series that was cut off starts again on another host") {
  const Suite suite = small_suite();
  const TemporaryFolder folder;
  run_into(folder.path(), suite);
  const std::string samples = read_file(folder / "samples.jsonl");
  write_file(folder / "samples.jsonl", samples.substr(0, samples.rfind("\"round\"")));
  const Summary summary = run_into(folder.path(), suite, {}, {.host = "second"});
  CHECK(summary.series.at(0).host == "first");
  CHECK(summary.series.at(1).host == "second");
  CHECK(summary.unfinished_cells == 0);
}

TEST_CASE("a folder takes one suite, one build, one shard and one run at a time") {
  Suite suite = small_suite();
  const TemporaryFolder folder;
  const Header header = make_header(suite, {0, 2}, {.program = "this"});
  const auto opening = [&](const Header& other) {
    return refusal([&] { SampleLog(folder.path(), other, first_host); });
  };
  {
    const SampleLog open(folder.path(), header, first_host);
    CHECK_THAT(opening(header), has("in use by another run"));
  }
  const std::string before = read_file(folder / "samples.jsonl");
  CHECK_THAT(opening(make_header(suite, {0, 2}, {.program = "that"})), has("a different build"));
  CHECK_THAT(opening(make_header(suite, {1, 2}, header.build)), has("shard 0"));
  suite.settings.seed = 2;
  CHECK_THAT(opening(make_header(suite, {0, 2}, header.build)), has("a different suite"));
  CHECK(read_file(folder / "samples.jsonl") == before);

  write_file(folder / "samples.jsonl", "someone else's notes");
  CHECK_THAT(opening(header), has("not a results file"));
  CHECK(read_file(folder / "samples.jsonl") == "someone else's notes");
}

TEST_CASE(
    "the samples file itself is never locked, since on SMB that would keep us from reading it") {
  const TemporaryFolder folder;
  const SampleLog open(folder.path(), make_header(small_suite(), {}, {}), first_host);
  const Descriptor file(::open((folder / "samples.jsonl").c_str(), O_RDWR));
  CHECK(::flock(file.get(), LOCK_EX | LOCK_NB) == 0);
}

TEST_CASE("two runs joined in one file are refused at the second") {
  const TemporaryFolder folder;
  run_into(folder.path(), small_suite());
  const std::string samples = read_file(folder / "samples.jsonl");
  write_file(folder / "samples.jsonl", samples + samples);
  CHECK_THAT(
      refusal([&] { read_results(folder.path()); }),
      has(fmt::format("samples.jsonl:{}: a second run", std::ranges::count(samples, '\n') + 1)));
}

TEST_CASE("only more words are skipped after running out, since longer words may cost less") {
  Suite suite = parse_suite(
      "series = [{ family = 'chain', count = 9, length = [3, 4] }]\nmemory_limit_mib = 64",
      "s.toml");
  suite.series[0].solvers = {built_in_contestant({.name = "hungry"}, LADDER_FAULTY_WORKER)};
  CHECK(run_into(TemporaryFolder().path(), suite)
            .series.at(0)
            .workloads.at(1)
            .cells.at(0)
            .outcome.status == Status::memory);
}

TEST_CASE("shards merge into the cells of one run") {
  Suite suite = small_suite();
  const TemporaryFolder folder;
  for (const std::size_t shard : {0, 1, 2})
    run_into(folder / std::to_string(shard), suite, {shard, 3});
  const Summary merged =
      summarise(merge_results({folder / "2", folder / "1", folder / "0", folder / "1"}));
  CHECK(exact_facts(merged) == exact_facts(run_into(folder / "whole", suite)));
  CHECK(merged.missing_shards.empty());
  CHECK(summarise(read_results(folder / "0")).missing_shards == std::vector<std::size_t>{1});
  suite.settings.seed = 2;
  run_into(folder / "other", suite, {1, 3});
  CHECK_THAT(refusal([&] { merge_results({folder / "0", folder / "other"}); }),
             has("a different suite"));
}

TEST_CASE("the default suite's shards are even") {
  const Suite suite = load_suite("default", {});
  const Header header = make_header(suite, {0, 3}, {});
  std::array<double, 3> loads{};
  double costliest = 0;
  for (std::size_t index = 0; index < suite.series.size(); ++index) {
    double cost = 0;
    for (const Point& point : suite.series[index].points)
      cost += Forecast(suite.settings).seconds(suite.series[index], point);
    loads.at(header.series[index].shard) += cost;
    costliest = std::max(costliest, cost);
  }
  CHECK(std::ranges::min(loads) > 0);
  CHECK(std::ranges::max(loads) <= std::max(costliest, 1.5 * std::ranges::min(loads)));
}

TEST_CASE("a suite forgives case, and its errors give the line") {
  for (const std::string_view name : built_in_suites)
    CHECK(load_suite(std::string(name), study_names()).series.size() > 5);
  CHECK(parse_suite("Rounds = 7\r\n[[series]]\r\nfamily = 'Cube'\r\ncount = 8\r\nlength = "
                    "3\r\nsolvers = ['PACKED']",
                    "s.toml")
            .settings.rounds == 7);
  const auto error = [](const std::string& text) {
    return refusal([&] { parse_suite(text, "s.toml"); });
  };
  const std::string series = "[[series]]\nfamily = 'cube'\n";
  CHECK_THAT(error("\nround = 6"), has("s.toml:2") && has("did you mean \"rounds\""));
  CHECK_THAT(error("rounds = 1.5"), has("s.toml:1") && has("whole number"));
  CHECK_THAT(error("\n\nrounds = = 2"), has("s.toml:3"));
  CHECK_THAT(error("version = 2\nnovelty = 1"), has("suite format version 2"));
  CHECK_THAT(error("rounds = 6"), has("[[series]]"));
  CHECK_THAT(error(series + "count = [8, 9]\nlength = [3, 4]"),
             has("s.toml:4") && has("both lists"));
  CHECK_THAT(error(series + "count = [9, 8]\nlength = 3"), has("increasing"));
  CHECK_THAT(error(series + "count = 9\nlength = 3\nalphabet = 2"), has("only 8"));
  CHECK_THAT(error("[[series]]\nfamily = 'chain'\ncount = 600\nlength = 2"),
             has("s.toml:3") && has("room"));
}

}  // namespace ladder
