// At which sizes each of two solvers is the faster.

#include "bench/analysis/crossover.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "bench/report/growth_text.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

std::string place_text(const Race& race, const Crossover& crossover) {
  const Interval range = crossover.at.interval.value_or(Interval{});
  return fmt::format("about {} ({} to {})",
                     size_on_axis(race.series->info.variable, to_three_figures(crossover.at.value)),
                     show_number(range.low), show_number(range.high));
}

std::string who_is_faster(const Race& race) {
  if (!race.crossovers.empty()) {
    std::string text = race.crossovers.front().faster_below;
    for (const Crossover& crossover : race.crossovers)
      text +=
          fmt::format(" up to {}, then {}", place_text(race, crossover), crossover.faster_above);
    return text;
  }
  std::vector<RatioAt> sure = race.ratios;
  std::erase_if(sure, [](const RatioAt& one) { return !one.ratio.surely_not(1); });
  if (sure.empty()) return "cannot tell, at any size";
  const std::string& leader = sure.front().ratio.value < 1 ? race.one : race.other;
  const auto size = [&](const RatioAt& one) {
    return size_on_axis(race.series->info.variable, one.size);
  };
  if (sure.size() == race.ratios.size())
    return fmt::format("{}, at every size up to {}", leader, size(sure.back()));
  return fmt::format("{} at {} of {}; cannot tell at the rest", leader, sure.size(),
                     show_count(race.ratios.size(), "size"));
}

std::string cause_at(const Race& race, const RatioAt& point) {
  const bool first_is_slower = point.ratio.value > 1;
  const Cell& slower = first_is_slower ? *point.one : *point.other;
  const Cell& faster = first_is_slower ? *point.other : *point.one;
  const double ratio = ratio_of(slower, faster, race.use).value;
  return fmt::format("At {}, {} takes {}× as long ({}).",
                     size_on_axis(race.series->info.variable, point.size), slower.solver,
                     show_number(ratio), cause_text(cause_of(slower, faster, race.use, ratio)));
}

/// The ratio of the times, and that of each count that the two share.
Chart race_chart(const Race& race) {
  const std::string quantity = quantity_name(race.use.measure);
  Chart chart{.title = fmt::format("{} against {}", race.one, race.other),
              .workload = series_text(*race.series),
              .x = variable_axis(race.series->info.variable),
              .y = {fmt::format("{} ÷ {}", race.one, race.other), show_factor, 1}};
  chart.x.title += ", with the crossover dashed";
  chart.x.rule = race.crossovers.front().at.value;
  for (const auto& [size, ratio, one, other] : race.ratios) {
    chart.marks.push_back({quantity, size, ratio.value, "", ratio.interval});
    for (const auto& [measure, of_counts] : cause_of(*one, *other, race.use, 1).compared) {
      if (of_counts > 0) chart.marks.push_back({measure.noun(), size, of_counts});
    }
  }
  return chart;
}

void add_crossing(Part& part, const Race& race, Depth depth) {
  Words sentences{fmt::format("by {} on {}, the faster is {}.", quantity_name(race.use.measure),
                              race.series->info.name, who_is_faster(race))};
  for (const RatioAt* end : {&race.ratios.front(), &race.ratios.back()}) {
    if (end->ratio.surely_not(1)) sentences.push_back(cause_at(race, *end));
  }
  part.add(Sentence{.text = fmt::to_string(fmt::join(sentences, " ")),
                    .label = fmt::format("{} and {}", race.one, race.other)},
           depth);
  part.add(race_chart(race), std::max(depth, Depth::handout));
}

Table races_table(const std::vector<Race>& races) {
  Table table{{{"solver", "against", "series", "by", "the faster is"}}, 5};
  for (const Race& race : races)
    table.rows.push_back({race.one, race.other, race.series->info.name,
                          race.use.measure == one_shot.measure ? "one-shot" : "query",
                          who_is_faster(race)});
  return table;
}

Parts write_crossover(const Summary& summary, OwnSeries /*own*/) {
  constexpr std::size_t most_in_handout = 3;  // Each takes a third of a page.
  constexpr std::size_t most_drawn = 12;
  std::vector<Race> asked;
  std::vector<Race> others;
  Depth depth = Depth::handout;
  for (Race& race : races_of(summary)) {
    const Depth its_depth = depth_for(summary, {race.one, race.other});
    depth = std::min(depth, its_depth);
    if (its_depth == Depth::brief || race.series->info.study == "crossover") {
      asked.push_back(std::move(race));
    } else if (!race.crossovers.empty()) {
      others.push_back(std::move(race));
    }
  }
  Part part;
  if (!asked.empty()) part.add(races_table(asked), depth);
  std::size_t drawn = 0;
  for (const Race& race : asked) {
    if (race.crossovers.empty() || drawn == most_drawn) continue;
    add_crossing(part, race, drawn < most_in_handout ? depth : Depth::screen);
    ++drawn;
  }
  if (drawn > 0) {
    part.add(Sentence{"A crossover is read off a straight line between the sizes on either side of "
                      "it. Its interval "
                      "allows for the error of the timing, and not for a bend between those sizes.",
                      Tone::soft},
             depth);
  }
  if (!others.empty()) {
    part.add(Sentence{"These of Ladder's own solvers change places along a series."},
             Depth::screen);
    part.add(races_table(others), Depth::screen);
  }
  return part.blocks.empty() ? Parts{} : Parts{part};
}

}  // namespace

Topic crossover_topic() {
  return {.name = "crossover",
          .title = "Where each is faster",
          .needs = "four rounds of two solvers, in a series of several sizes",
          .reads = Topic::Reads::every_series,
          .write = write_crossover};
}

}  // namespace ladder
