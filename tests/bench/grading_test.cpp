#include <cmath>

#include "bench/report/curve_text.hpp"
#include "bench/report/growth_text.hpp"
#include "tests/bench/fake_solver.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

/// Chains stand in for any shape, since a fake solver's cost depends only on their size.
Curve curve_of(const std::function<double(double)>& cost_ns, double budget_seconds = 12,
               double drift = 0.2) {
  static Ramps ramps;
  FakeMachine machine{.drift = drift};
  const FakeSolver* self = nullptr;
  FakeSolver solver("fake", machine, 0, [&](const Query&) {
    return cost_ns(static_cast<double>(self->last_loaded.size()));
  });
  self = &solver;
  Ramp ramp = ramps.chains({});
  ramp.sizes = {32, 64, 128, 256, 512, 1024, 2048, 4096, 8192};
  ramp.enough = 2048;
  Curve curve = trace_curve(lent(solver), ramp, {}, budget_seconds, machine.host());
  CHECK(machine.now_ns < 1.2e9 * budget_seconds);
  return curve;
}

std::vector<Sample> thrice(const std::vector<double>& sizes, double (*time)(double)) {
  std::vector<Sample> samples;
  for (const double noise : {0.97, 1.0, 1.04}) {
    for (const double size : sizes) samples.push_back({size, noise * time(size)});
  }
  return samples;
}

}  // namespace

TEST_CASE("the leading term gives the class, on a machine that drifts") {
  CHECK(curve_of([](double) { return 1e6; }).fit.order == Order::constant);
  CHECK(curve_of([](double n) { return 2e5 + (2e4 * n); }).fit.order == Order::linear);
  CHECK(curve_of([](double n) { return 2e3 * n * std::log2(n); }).fit.order == Order::linear);
  CHECK(curve_of([](double n) { return 1e3 * n * n; }).fit.order == Order::quadratic);
  CHECK(curve_of([](double n) { return n * n * n; }).fit.order == Order::cubic);
}

TEST_CASE("the sizes go on doubling while a quadratic term is overtaking a linear one") {
  const auto cost = [](double n) { return (5e3 * n) + (5 * n * n); };
  const Fit fit = curve_of(cost, 12, 0).fit;
  CHECK(fit.order == Order::quadratic);
  CHECK(fit.sizes.high >= 4096);
  CHECK_THAT(growth_sentence(curve_of(cost, 0.5, 0)),
             has("cannot tell in N: it lies between linear and quadratic (exponent 1."));
}

TEST_CASE("a class whose exponent is not its whole power says why the two may differ") {
  const auto sentence = [](double power) {
    return growth_sentence(curve_of([=](double n) { return 1e4 * std::pow(n, power); }, 12, 0));
  };
  CHECK_THAT(sentence(1.25), has("linear in N (exponent 1.25") && has("this far above 1"));
  CHECK_THAT(sentence(1.75), has("quadratic in N (exponent 1.75") && has("this far below 2"));
  CHECK_THAT(sentence(1), has("linear in N") && !has("this far"));
}

TEST_CASE("a size at which the solver fails is left out, with all above it") {
  const Curve curve = curve_of([](double n) {
    if (n > 1000) throw SolverFailure({Status::crash, "too deep"});
    return 1e4 * n;
  });
  CHECK(curve.stopped_at.words == 1024);
  CHECK((curve.fit.order == Order::linear && curve.fit.sizes.high == 512));
}

TEST_CASE("a steep power is not called exponential, and noise is not given a class") {
  const std::vector<double> sizes{19, 25, 31, 37, 43, 49};
  const Fit doubling = fit_samples(thrice(sizes, [](double n) { return std::exp2(n / 3); }));
  CHECK(doubling.order == Order::exponential);
  CHECK(doubling.doubling.value_or(Estimate{}).value == Approx(3));
  CHECK(why_no_order(fit_samples(thrice(sizes, [](double n) { return std::pow(n, 5); }))) ==
        "it is steeper than cubic");
  const std::vector<Sample> noisy{{1, 1}, {1, 3}, {2, 1}, {2, 7}, {4, 3}, {4, 11}};
  CHECK(why_no_order(fit_samples(noisy)) == "the times vary too much");
  CHECK_THAT(why_no_order(fit_samples(std::span(noisy).first(4))), has("too few sizes"));
}

TEST_CASE("a cache that fills up at the largest size is told from a higher term") {
  const std::vector<double> sizes{256, 512, 1024, 2048, 4096, 8192};
  const auto spills = [](double n) { return (5000 * n) + ((n > 5000 ? 5 : 2) * n * n); };
  CHECK(fit_samples(thrice(sizes, spills)).order == Order::quadratic);
  const auto cubic = [](double n) { return (1e7 * n) + (n * n * n); };
  CHECK(why_no_order(fit_samples(thrice(sizes, cubic))) == "the curve is still getting steeper");
  const auto linear_spills = [](double n) { return (n > 5000 ? 2 : 1) * n; };
  CHECK(fit_samples(thrice(sizes, linear_spills)).order == Order::unknown);
}

TEST_CASE("a class gets one table, a gradebook, and feedback that names nobody else") {
  const Shell shell;
  fs::create_directories(shell / "class/late");
  shell.copy("solutions/prepared/buckets.js", "class/right.js");
  const std::string right = read_file(test_file("solutions/right/level_by_level.py"));
  const auto edited = [&](const std::string& from, const std::string& to) {
    return std::string(right).replace(right.find(from), from.size(), to);
  };
  // One step too many, and a crash where there is no ladder.
  write_file(shell / "class/two_faults.py",
             edited("return 0", "raise KeyError").replace(right.find("1)])"), 1, "2"));
  write_file(shell / "class/late/=broken.py", "def ladderLength(begin, end, words:\n");
  const Ran ran = shell.run("ladder grade class --budget 3 --out marks --json");
  CHECK(ran.code == 1);
  const Json solvers = ran.json()["solvers"];
  REQUIRE(solvers.size() == 3);
  CHECK(solvers[0]["name"] == "class/right.js");
  CHECK(
      (solvers[0]["kinds_passed"] == solvers[0]["kinds_tried"] && solvers[0]["kinds_passed"] > 8));
  CHECK((solvers[0]["ratio"] > 0 && solvers[0]["peak_bytes"] > 0));
  CHECK(solvers[0]["growth"]["N"]["samples"].size() >= 3);
  CHECK(solvers[1]["status"] == "build");
  const Json& faulty = solvers[2];
  CHECK((faulty["ratio"].is_null() && faulty["growth"]["N"]["of_a_wrong_program"] == true));
  CHECK(faulty["faults"].size() == 2);

  const std::string feedback = read_file(shell / "marks/feedback/two_faults.py.txt");
  CHECK_THAT(feedback,
             has("KeyError") && has("the right answer is") && !has("right.js") && !has("broken"));
  CHECK(
      shell.run("ladder check class/two_faults.py --cases marks/feedback/two_faults.py.cases.jsonl")
          .code == 1);
  CHECK_THAT(read_file(shell / "marks/feedback/late_=broken.py.txt"), has("SyntaxError"));
  CHECK_THAT(read_file(shell / "marks/grades.csv"),
             has("name,status,kinds_passed,kinds_tried,ratio,ratio_low") &&
                 has("\"class/late/=broken.py\",\"build\",0,12,,"));
}

TEST_CASE("a submission whose growth cannot be told exits 3, and says why") {
  const Shell shell;
  const Ran ran = shell.run("ladder grade packed --budget 0.001");
  CHECK(ran.code == 3);
  CHECK_THAT(ran.output, has("cannot tell in N: too few sizes"));
}

}  // namespace ladder
