// The exponents that were measured, beside those that the solvers claim.
#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "bench/report/growth_text.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

/// How many exponents agree with their bounds, and how well the held-out times were predicted.
std::vector<std::string> growth_sentences(const std::vector<GrowthFit>& fits) {
  if (fits.empty()) return {};
  std::map<Agreement, Words> by_agreement;
  std::map<std::string, double> worst_prediction;
  for (const GrowthFit& fit : fits) {
    for (std::size_t at = 0; at < fit.axes.size(); ++at) {
      const AxisFit& axis = fit.axes[at];
      by_agreement[axis.agreement()].push_back(fmt::format(
          "{}'s {} in {}", fit.solver, quantity_name(fit.quantity), growth_variables[at]));
      if (fit.quantity != measure::query_time.name || !axis.fit.held_out_error) continue;
      double& worst = worst_prediction[fit.solver];
      worst = std::max(worst, std::abs(*axis.fit.held_out_error));
    }
  }
  if (worst_prediction.empty())
    return {"No exponent is given: a fit takes three sizes that a solver finished."};

  Words sentences;
  const Words& exceeding = by_agreement[Agreement::exceeds];
  const Words& unclear = by_agreement[Agreement::unclear];
  const std::size_t agreeing =
      by_agreement[Agreement::meets].size() + by_agreement[Agreement::below].size();
  if (const std::size_t judged = agreeing + exceeding.size() + unclear.size(); judged > 0) {
    sentences.push_back(fmt::format(
        "Of {} measured exponents, {} are at most {} above the one that their solver claims.",
        judged, agreeing, exponent_slack));
  }
  if (!exceeding.empty())
    sentences.push_back(fmt::format("The claim is exceeded by {}.", show_list(exceeding)));
  if (!unclear.empty()) {
    sentences.push_back(
        fmt::format("The intervals are too wide to tell whether the claim is exceeded by {}.",
                    unclear.size() > 3 ? show_count(unclear.size(), "other") : show_list(unclear)));
  }
  const auto close = std::ranges::count_if(worst_prediction,
                                           [](const auto& entry) { return entry.second <= 0.3; });
  sentences.push_back(
      fmt::format("The smaller sizes predicted query time at the largest within 30% for {} of {}.",
                  close, show_count(worst_prediction.size(), "solver")));
  return sentences;
}

Entry exponent_entry(const Fit& fit) {
  const std::optional<Estimate> exponent = fit.power_law();
  Entry entry = exponent ? Entry(*exponent, show_exponent) : Entry("-");
  if (!exponent) {
    entry.note = why_no_exponent(fit);
  } else if (fit.held_out_error && std::abs(*fit.held_out_error) > 0.3) {
    entry.note += fmt::format("{}the largest size is {} off", entry.note.empty() ? "" : "; ",
                              show_percent(std::abs(*fit.held_out_error)));
  }
  return entry;
}

/// The fits are of one measure on one family, so that two families never share a line.
void add_family(Part& part, const std::vector<GrowthFit>& fits, const Measure& measure,
                Depth depth) {
  const std::string& family = fits.front().family;
  Table table{{{"solver", fmt::format("how its {} grew on {}", measure.title, family)}}, 2};
  for (const GrowthFit& fit : fits) table.rows.push_back({fit.solver, growth_formula(fit)});
  std::vector<Chart> charts;
  for (std::size_t axis = 0; axis < growth_variables.size(); ++axis) {
    if (std::ranges::all_of(fits,
                            [&](const GrowthFit& fit) { return fit.axes[axis].series.empty(); }))
      continue;
    const std::string variable(growth_variables[axis]);
    Chart chart{.title = fmt::format("{} against {}", capitalised(measure.title), variable),
                .workload = fmt::format("the {} family", family),
                .x = variable_axis(variable),
                .y = {measure.is_exact() ? "" : std::string(scaled_time_title), show_of(measure)},
                .follows_picks = true};
    table.rows[0].emplace_back("in " + variable);
    for (std::size_t row = 1; const GrowthFit& fit : fits) {
      table.rows[row++].push_back(exponent_entry(fit.axes[axis].fit));
      for (const auto [x, y] : fit.axes[axis].samples) {
        if (y > 0) chart.marks.push_back({fit.solver, x, y});
      }
    }
    if (!chart.marks.empty()) charts.push_back(std::move(chart));
  }
  part.add(table, depth);
  for (const Chart& chart : charts) part.add(chart, Depth::handout);
}

Parts write_growth(const Summary& summary, OwnSeries /*own*/) {
  const std::vector<GrowthFit> fits = fit_growth(summary);
  const auto is_yours = [&](const GrowthFit& fit) { return summary.is_yours(fit.solver); };
  const bool has_yours = std::ranges::any_of(fits, is_yours);
  // A suite that opens with such a series is run for this section, and so is one with a user's
  // solver.
  const bool is_wanted = has_yours || summary.series.front().info.study == "growth";
  const Depth depth = is_wanted ? Depth::brief : Depth::handout;
  // The first part is the one that is shown, so it must be one that a user's solver is in.
  std::vector<Measure> rows = fitted_measures(summary);
  std::ranges::stable_partition(
      rows, [&](const Measure& row) { return has_yours && row.name == measure::query_time.name; });
  Parts parts;
  for (const Measure& measure : rows) {
    std::map<std::string, std::vector<GrowthFit>> by_family;
    for (const GrowthFit& fit : fits) {
      if (fit.quantity == measure.name) by_family[fit.family].push_back(fit);
    }
    if (by_family.empty()) continue;
    Part& part = parts.emplace_back(
        Part{capitalised(measure.title), {}, parts.empty() ? Depth::brief : Depth::tables});
    if (parts.size() == 1) {
      for (const std::string& sentence : growth_sentences(fits))
        part.add(Sentence{sentence}, depth);
      part.add(Sentence{
          "N is the number of words, L their length and A the size of the alphabet. A "
          "claim is an upper bound. Steps count all of a solver's elementary work exactly.",
          Tone::soft});
    }
    for (const auto& [family, alike] : by_family) add_family(part, alike, measure, depth);
  }
  return parts;
}

}  // namespace

Topic growth_topic() {
  return {.name = "quantity",
          .title = "Growth, measured and claimed",
          .menu = "Quantity",
          .write = write_growth};
}

}  // namespace ladder
