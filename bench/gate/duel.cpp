// Looking again and again would find a difference in the end even where there is none. So the looks
// are fixed in advance and share the risk: the early ones take half of it, and the last the rest.

#include "bench/gate/duel.hpp"

#include <algorithm>
#include <cmath>

namespace ladder {
namespace {

constexpr std::array<std::size_t, 7> early_looks{6, 9, 14, 21, 32, 48, 72};

/// A compiler takes a long time to warm up in every round.
double usual_budget(double warm_up_seconds) { return warm_up_seconds > 0.5 ? 30 : 12; }

/// An early `slower` or `faster` must clear half of the threshold with its whole interval, so that
/// a smaller difference does not pass for a larger one on its first lucky look.
bool is_settled(const Figure& figure, double threshold) {
  const double half = std::sqrt(threshold);
  return figure.verdict == Verdict::same ||
         (figure.verdict != Verdict::undecided && figure.ratio &&
          (figure.ratio->surely_above(half) || figure.ratio->surely_below(1 / half)));
}

class Contest {
 public:
  Contest(const Duel& duel, const Host& host) : duel_(duel), host_(host) {}

  DuelResult run(const std::function<void(std::size_t)>& on_round) {
    const double start = host_.now_ns();
    Settings settings = duel_.settings;
    old_.verification = try_out(*duel_.old_solver, *duel_.workload, settings, host_);
    new_.verification = try_out(*duel_.new_solver, *duel_.workload, settings, host_);
    const double warm_up =
        std::max(old_.verification.warm_up_seconds, new_.verification.warm_up_seconds);
    settings.seconds = std::max(settings.seconds, warm_up / 2);
    const double budget_ns = duel_.seconds.value_or(usual_budget(warm_up)) * 1e9;

    const std::array entrants{Entrant{duel_.old_solver, &old_}, Entrant{duel_.new_solver, &new_}};
    while (old_.outcome().ok() && new_.outcome().ok()) {
      const std::size_t done = old_.rounds.size();
      if (done > 0 && host_.now_ns() - start > budget_ns) return result(look(duel_.risk / 2));
      if (std::ranges::count(early_looks, done) > 0) {
        const std::vector<Figure> figures = look(duel_.risk / 2 / early_looks.size());
        if (can_stop(figures)) return result(figures);
      }
      on_round(done);
      const std::vector<Round> rounds =
          time_round(entrants, *duel_.workload, settings, done, host_);
      old_.rounds.push_back(rounds[0]);
      new_.rounds.push_back(rounds[1]);
    }
    return {.figures = {failure()}};
  }

 private:
  [[nodiscard]] std::vector<Figure> look(double risk) const {
    const Cell before{.rounds = old_.rounds};
    const Cell after{.rounds = new_.rounds};
    const auto quantities = shared_times(old_.verification, new_.verification);
    std::vector<Figure> figures;
    for (const auto& [name, use] : quantities) {
      const Estimate ratio = paired_ratio(after.times(use), before.times(use),
                                          risk / static_cast<double>(quantities.size()));
      figures.push_back({.solver = duel_.new_solver->info.name,
                         .workload = duel_.workload_name,
                         .quantity = std::string(name),
                         .verdict = judge(ratio, duel_.threshold),
                         .before = before.time(use).value,
                         .after = after.time(use).value,
                         .ratio = ratio});
    }
    return figures;
  }

  [[nodiscard]] bool can_stop(const std::vector<Figure>& figures) const {
    const auto settled = [&](const Figure& figure) { return is_settled(figure, duel_.threshold); };
    return std::ranges::all_of(figures, settled) ||
           std::ranges::any_of(figures, [&](const Figure& figure) {
             return figure.verdict == Verdict::slower && settled(figure);
           });
  }

  [[nodiscard]] DuelResult result(std::vector<Figure> figures) const {
    return {std::move(figures), mean(Cell{.rounds = new_.rounds}.each(&Round::lost_share)).value};
  }

  [[nodiscard]] Figure failure() const {
    const bool old_is_faulty = is_fault(old_.outcome().status) && !is_fault(new_.outcome().status);
    const CellName cell{(old_is_faulty ? duel_.old_solver : duel_.new_solver)->info.name,
                        duel_.workload_name};
    const Outcome& is = (old_is_faulty ? old_ : new_).outcome();
    // When both ran out of time or memory, nothing is known.
    return status_figure(cell, old_.outcome(), is)
        .value_or(Figure{.solver = cell.solver,
                         .workload = cell.workload,
                         .quantity = "status",
                         .was = old_.outcome().status,
                         .is = is});
  }

  const Duel& duel_;
  const Host& host_;
  CellRun old_;
  CellRun new_;
};

}  // namespace

DuelResult run_duel(const Duel& duel, const std::function<void(std::size_t)>& on_round,
                    const Host& host) {
  return Contest(duel, host).run(on_round);
}

}  // namespace ladder
