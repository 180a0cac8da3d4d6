#include "bench/gate/comparison.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace ladder {
namespace {

std::string way_of(const Cell& cell, const Measure& measure) {
  const auto stated = cell.method.ways.find(measure.name);
  std::string way = stated == cell.method.ways.end() ? "" : stated->second;
  const bool is_of_queries = measure.stage != Measure::prepare && measure.unit != Unit::bytes;
  const std::size_t queries = measure.is_exact() ? cell.counted_queries : cell.method.fixed_queries;
  if (!is_of_queries || queries == 0) return way;
  return fmt::format("{}{}over {} queries", way, way.empty() ? "" : ", ", queries);
}

/// A judge's function has one time or count, which is its query's.
bool is_distinct(const Measure& measure, const Cell& one, const Cell& other) {
  if (measure.unit == Unit::bytes || measure.unit == Unit::steps) return true;
  if (is_one_shot(one.type) != is_one_shot(other.type)) return measure.stage == Measure::whole;
  return !is_one_shot(one.type) || measure.stage == Measure::query;
}

bool is_noise(double was, double is, const Cell& cell) {
  const Method& method = cell.method;
  return std::abs(is - was) <=
         std::max(static_cast<double>(method.noise_bytes),
                  static_cast<double>(method.noise_percent) / 100 * std::min(was, is));
}

}  // namespace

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
  return !figure.ratio || !figure.ratio->interval || figure.ratio->interval->high > threshold;
}

bool Comparison::is_open() const {
  return unfinished || !unlike.empty() || figures.empty() ||
         std::ranges::any_of(figures, [&](const Figure& figure) { return leaves_open(figure); });
}

std::optional<Figure> status_figure(const CellName& cell, const Outcome& was, const Outcome& is) {
  Figure figure{
      .solver = cell.solver, .workload = cell.workload, .quantity = "status", .was = was, .is = is};
  if (is_fault(is.status)) {
    figure.verdict = Verdict::slower;
  } else if (was.status == Status::build || (is_fault(was.status) && !is.ok())) {
    // Either the old one never ran, or the new one is not known to be right.
    figure.verdict = Verdict::undecided;
  } else if (was.status != Status::unjudged && is.status != Status::unjudged) {
    if (was.ok() == is.ok()) return std::nullopt;
    figure.verdict = is.ok() ? Verdict::faster : Verdict::slower;
  }
  return figure;
}

bool has_unit(const Figure& figure, Unit unit) {
  const std::optional<Measure> measure = measure_named(figure.quantity);
  return measure && measure->unit == unit;
}

std::vector<const Measure*> shared_measures(const Cell& before, const Cell& after,
                                            Comparison& into) {
  std::vector<const Measure*> shared;
  for (const Measure& measure : measures()) {
    if (!measure.is_gated || !before.has(measure) || !after.has(measure) ||
        !is_distinct(measure, before, after))
      continue;
    if (way_of(before, measure) == way_of(after, measure)) {
      shared.push_back(&measure);
    } else {
      into.unlike.insert({measure.unit, way_of(before, measure), way_of(after, measure)});
    }
  }
  return shared;
}

void compare_counts(const CellName& name, const Cell& before, const Cell& after, Comparison& into) {
  const auto add = [&](const std::string& quantity, double was, double is, double threshold) {
    Figure& figure = into.figures.emplace_back(
        Figure{name.solver, name.workload, quantity, Verdict::slower, was, is});
    if (was > 0)
      figure.verdict =
          judge(figure.ratio.emplace(Estimate{is / was, Interval{is / was, is / was}}), threshold);
  };
  bool has_work = false;
  bool work_has_changed = false;
  for (const Measure* measure : shared_measures(before, after, into)) {
    const double was = before.count(*measure).value_or(0);
    const double is = after.count(*measure).value_or(0);
    if (measure->unit == Unit::instructions) {
      add(measure->name, was, is, into.instructions_threshold);
    } else if (measure->unit == Unit::bytes) {
      constexpr double finest = 1.05;  // An allocator rounds sizes by about so much.
      add(measure->name, was, is, std::max(finest, into.threshold));
      if (is_noise(was, is, before) || is_noise(was, is, after))
        into.figures.back().verdict = Verdict::same;
    } else if (measure->unit == Unit::steps) {
      has_work = true;
      work_has_changed = work_has_changed || was != is;
      if (was != is) add(measure->name, was, is, 1);
    }
  }
  if (has_work && !work_has_changed) add("work", 1, 1, 1);
}

}  // namespace ladder
