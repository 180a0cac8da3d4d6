// Solvers of known cost, on a clock that only they move.
#pragma once

#include <cmath>

#include "bench/measure/measurer.hpp"

namespace ladder {

struct FakeMachine {
  double now_ns = 0;
  double drift = 0;  ///< Its speed swings by this share, over about a second.

  /// Returns how long so much work took.
  double work(double ns) {
    const double taken = ns * (1 + (drift * std::sin(now_ns / 1.5e8)));
    now_ns += taken;
    return taken;
  }

  Host host() {
    return {.now_ns = [this] { return now_ns; }, .calibrate = [this] { return work(1e6); }};
  }
};

class FakeSolver final : public Contestant {
 public:
  FakeSolver(const std::string& name, FakeMachine& machine, double prepare_ns,
             std::function<double(const Query&)> query_ns)
      : Contestant({.name = name, .group = Group::textbook}),
        machine_(machine),
        prepare_ns_(prepare_ns),
        query_ns_(std::move(query_ns)) {}

  Traits traits;
  std::uint64_t bytes = 1000;
  std::uint64_t scratch_bytes = mebibyte;
  double waiting = 0;  ///< A query waits for a core for so many times its own time.
  double cold_ns = 0;  ///< For so long after it starts, all that it does takes ten times as long.
  std::function<double()> on_prepare = [] { return 0; };  ///< Returns a delay.
  std::function<double()> slowness_of_process = [] { return 1; };
  std::function<void()> on_ask = [] {};
  std::vector<std::uint32_t> seeds;  ///< Of each of its processes.
  std::vector<std::string> asked;    ///< Each query's ends, in order.
  Words last_loaded;
  double first_query_ns = 0;  ///< Of work that it puts off until then.
  double drop_ns = 0;
  int alive = 0;
  double longest_wait = 0;

  Traits build(const Conditions& /*conditions*/) override { return traits; }
  std::unique_ptr<Session> start(const Conditions& conditions) override {
    seeds.push_back(conditions.seed);
    return std::make_unique<FakeSession>(*this);
  }

 private:
  class FakeSession final : public Session {
   public:
    explicit FakeSession(FakeSolver& solver)
        : solver_(solver), slowness_(solver.slowness_of_process()) {
      ++solver_.alive;
    }
    FakeSession(const FakeSession&) = delete;
    FakeSession& operator=(const FakeSession&) = delete;
    ~FakeSession() override { --solver_.alive; }

    void load(const Words& list) override {
      solver_.last_loaded = list;
      solver_.machine_.work(1e5);
      is_prepared_ = was_asked_ = false;
    }
    Timing prepare(double /*seconds*/) override {
      is_prepared_ = true;
      return {.prepare_ns = work(solver_.prepare_ns_ + solver_.on_prepare())};
    }
    Timing drop(double /*seconds*/) override { return {.prepare_ns = work(solver_.drop_ns)}; }
    Reply ask(std::span<const Query> queries, double seconds, bool /*at_once*/) override {
      solver_.longest_wait = std::max(solver_.longest_wait, seconds);
      solver_.on_ask();
      solver_.machine_.work(2e4);  // The exchange itself, which is not the solver's time.
      Reply reply{.timing = is_prepared_ ? Timing{} : prepare(seconds)};
      if (!std::exchange(was_asked_, true)) reply.timing.query_ns = work(solver_.first_query_ns);
      for (const Query& query : queries) {
        solver_.asked.push_back(query.begin + query.end);
        reply.answers.push_back(std::to_string(query.length));
        reply.timing.query_ns += work(solver_.query_ns_(query));
      }
      reply.timing.lost_ns = solver_.waiting * reply.timing.query_ns;
      solver_.machine_.now_ns += reply.timing.lost_ns;
      return reply;
    }

    Metered meter(std::span<const Query> /*queries*/, double /*seconds*/) override {
      return {.counts = {{"bytes", solver_.bytes},
                         {"peak_bytes", solver_.bytes + solver_.scratch_bytes}}};
    }

   private:
    double work(double ns) {
      ns *= slowness_;
      const double taken = solver_.machine_.work(worked_ns_ < solver_.cold_ns ? 10 * ns : ns);
      worked_ns_ += taken;
      return taken;
    }

    FakeSolver& solver_;
    double slowness_;
    double worked_ns_ = 0;
    bool is_prepared_ = false;
    bool was_asked_ = false;
  };

  FakeMachine& machine_;
  double prepare_ns_;
  std::function<double(const Query&)> query_ns_;
};

/// For a solver that outlives whatever it is given to.
inline std::shared_ptr<Contestant> lent(FakeSolver& solver) {
  return {std::shared_ptr<void>(), &solver};
}

}  // namespace ladder
