#include "bench/gate/comparison.hpp"

#include <algorithm>

namespace ladder {

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 4> names{"same", "slower", "faster", "undecided"};
  return names.at(static_cast<std::size_t>(verdict));
}

Verdict judge(const Estimate& ratio, double threshold) {
  if (ratio.surely_above(1) && ratio.value > threshold) return Verdict::slower;
  if (ratio.surely_below(1) && ratio.value < 1 / threshold) return Verdict::faster;
  const auto& range = ratio.interval;
  const bool within = range && range->low >= 1 / threshold && range->high <= threshold;
  return within ? Verdict::same : Verdict::undecided;
}

std::size_t Comparison::count(Verdict verdict) const {
  return static_cast<std::size_t>(std::ranges::count(figures, verdict, &Figure::verdict));
}

bool Comparison::leaves_open(const Figure& figure) const {
  if (figure.verdict != Verdict::undecided) return false;
  return by_turns || !figure.ratio || !figure.ratio->interval ||
         figure.ratio->value > threshold * threshold;
}

bool Comparison::is_open() const {
  return unfinished || figures.empty() ||
         std::ranges::any_of(figures, [&](const Figure& figure) { return leaves_open(figure); });
}

std::optional<Figure> status_figure(const CellName& cell, const Outcome& was, const Outcome& is) {
  Figure figure{.solver = cell.solver,
                .workload = cell.workload,
                .quantity = "status",
                .was = was.status,
                .is = is};
  if (is_fault(is.status)) {
    figure.verdict = Verdict::slower;
  } else if (was.status != Status::unjudged && is.status != Status::unjudged) {
    if (was.ok() == is.ok()) return std::nullopt;
    figure.verdict = is.ok() ? Verdict::faster : Verdict::slower;
  }
  return figure;
}

std::vector<TimeQuantity> shared_times(const Verification& one, const Verification& other) {
  if (one.one_shot != other.one_shot) return {{"one_shot_ns", one_shot}};
  if (one.one_shot) return {{"query_ns", one_query}};
  return {{"prepare_ns", one_prepare}, {"query_ns", one_query}};
}

}  // namespace ladder
