// Looking again and again would find a difference in the end even where there is none. So the looks
// are fixed in advance and share the risk: the early ones take half of it, and the last the rest.

#include "bench/gate/duel.hpp"

#include <algorithm>
#include <cmath>

namespace ladder {
namespace {

/// The rounds after which it looks. Each is half as many again as the last.
constexpr std::array<std::size_t, 7> early_looks{6, 9, 14, 21, 32, 48, 72};

/// A JIT takes a long time to warm up in every round.
double usual_budget_seconds(double warm_up_seconds) { return warm_up_seconds > 0.5 ? 30 : 12; }

/// An early `slower` or `faster` must clear half of the threshold with its whole interval, so that
/// a smaller difference does not pass for a larger one on its first lucky look.
bool is_settled(const Figure& figure, double threshold) {
  const double half = std::sqrt(threshold);
  return figure.verdict == Verdict::same ||
         (figure.verdict != Verdict::undecided && figure.ratio &&
          (figure.ratio->surely_above(half) || figure.ratio->surely_below(1 / half)));
}

bool can_stop(const std::vector<Figure>& figures, double threshold) {
  const auto settled = [&](const Figure& figure) { return is_settled(figure, threshold); };
  return std::ranges::all_of(figures, settled) ||
         std::ranges::any_of(figures, [&](const Figure& figure) {
           return figure.verdict == Verdict::slower && settled(figure);
         });
}

std::vector<Figure> look(const Cell& before, const Cell& after, const Duel& duel, double risk,
                         Comparison& into) {
  std::vector<const Measure*> shared = shared_measures(before, after, into);
  std::erase_if(shared, [](const Measure* measure) { return measure->is_exact(); });
  std::vector<Figure> figures;
  for (const Measure* measure : shared) {
    const Use use{measure->name};
    const Estimate ratio = ratio_of(after, before, use, risk / static_cast<double>(shared.size()));
    figures.push_back({after.solver, duel.workload_name, measure->name,
                       judge(ratio, into.threshold), time_of(before, use).value,
                       time_of(after, use).value, ratio});
  }
  return figures;
}

}  // namespace

Figure failure_figure(const Cell& before, const Cell& after, const std::string& workload) {
  // When neither could be measured, nothing is known.
  return status_figure({after.solver, workload}, before.outcome, after.outcome)
      .value_or(Figure{.solver = after.solver,
                       .workload = workload,
                       .quantity = "status",
                       .was = before.outcome,
                       .is = after.outcome});
}

void run_duel(OpenCells& cells, const Duel& duel, Comparison& into, const Host& host) {
  const Cell& before = cells[0].cell;
  const Cell& after = cells[1].cell;
  const double start_ns = host.now_ns();
  const Pinned pinned(duel.settings.threads);
  Measurer measurer({duel.settings}, host);
  for (OpenCell& open : cells) measurer.verify(open);

  const double warm_up = std::max(cells[0].traits.warm_up_seconds, cells[1].traits.warm_up_seconds);
  const double budget_ns = duel.seconds.value_or(usual_budget_seconds(warm_up)) * 1e9;
  // A round that is much shorter than its warm-up would waste the budget.
  const double round_seconds = std::max(duel.settings.seconds, warm_up / 2);
  const double last_risk = duel.risk / 2;
  const double early_risk = duel.risk / 2 / early_looks.size();

  while (before.ok() && after.ok()) {
    const std::size_t rounds = rounds_of(cells);
    const bool is_last = rounds > 0 && host.now_ns() - start_ns > budget_ns;
    if (is_last || std::ranges::count(early_looks, rounds) > 0) {
      const std::vector<Figure> figures =
          look(before, after, duel, is_last ? last_risk : early_risk, into);
      if (is_last || can_stop(figures, into.threshold)) {
        into.figures.insert(into.figures.end(), figures.begin(), figures.end());
        return;
      }
    }
    duel.on_round(rounds);
    measurer.time_round(cells, round_seconds);
  }
  into.figures.push_back(failure_figure(before, after, duel.workload_name));
}

}  // namespace ladder
