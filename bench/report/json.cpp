#include "bench/report/json.hpp"

#include <fmt/ranges.h>

#include "bench/analysis/crossover.hpp"
#include "bench/analysis/json_parts.hpp"
#include "bench/analysis/ranking.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/report.hpp"
#include "bench/report/sentences.hpp"
#include "bench/results/results_json.hpp"

namespace ladder {
namespace {

/// For the types that are shown under the names they are stored by.
Json as_stored(const auto& value) { return Json(nlohmann::json(value)); }

Json cell_json(const Header& header, const SeriesSummary& series, const WorkloadSummary& workload,
               const Cell& cell) {
  const SolverInfo& solver = header.solver_named(cell.solver);
  Json json{{"solver", cell.solver},
            {"workload", workload.name},
            {"series", series.info.name},
            {"host", series.host},
            {"status", to_string(cell.outcome.status)},
            {"detail", trim(cell.outcome.detail)},
            {"words", workload.facts.words},
            {"length", workload.facts.length},
            {"alphabet", workload.facts.alphabet},
            {"mean_degree", workload.facts.mean_degree},
            {"mean_ladder", workload.facts.mean_ladder},
            {"one_shot", is_one_shot(cell.type)},
            {"from_start", is_whole_program(&cell)},
            {"problem", cell.problem},
            {"self_reported", cell.method.self_reported},
            {"rounds", cell.rounds.size()},
            {"queries", cell.queries()}};
  Json work = Json::object();
  for (const Measure& measure : measures_with(cell.counts)) {
    const std::string& name = measure.name;
    if (!measure.is_exact()) {
      const auto time = cell.has(measure) ? std::optional(time_of(cell, {name})) : std::nullopt;
      json[name] = value_json(time);
      json[name.substr(0, name.rfind('_')) + "_interval"] = interval_json(time);
    } else if (measure.unit != Unit::steps) {
      json[name] = whole_json(cell.count(measure));
    } else if (cell.has(measure)) {
      work[name] = cell.counts.at(name);
    }
  }
  json.update({{"counted_queries", cell.counted_queries},
               {"work", work},
               {"cause", cell.ok() ? "" : failure_text(cell)},
               {"disqualified", cell.disqualified},
               {"saved", text_or_null(cell.saved)},
               {"replay", text_or_null(cell.replay)},
               {"parameters", solver.parameters.empty() ? Json() : Json(solver.parameters)},
               {"uncounted", cell.uncounted},
               {"toolchain", text_or_null(header.toolchain_of(solver))}});
  return json;
}

Json growth_json(const GrowthFit& fit) {
  Json json{{"solver", fit.solver},
            {"quantity", fit.quantity},
            {"family", fit.family},
            {"title", quantity_name(fit.quantity)},
            {"formula", growth_formula(fit)}};
  for (std::size_t axis = 0; axis < fit.axes.size(); ++axis) {
    const std::string variable(growth_variables[axis]);
    const AxisFit& one = fit.axes[axis];
    json["exponents"][variable] = value_json(one.fit.power_law());
    Json& details = json["fits"][variable];
    details = {{"series", one.series},
               {"interval", interval_json(one.fit.power_law())},
               {"why_not", why_no_exponent(one.fit)},
               {"claimed", or_null(one.claimed)},
               {"agreement", to_string(one.agreement())},
               {"factor", one.fit.factor},
               {"worst_error", or_null(one.fit.worst_error)},
               {"held_out_error", or_null(one.fit.held_out_error)},
               {"samples", Json::array()}};
    for (const Sample& sample : one.samples) details["samples"].push_back({sample.x, sample.y});
  }
  return json;
}

Json crossovers_json(const Summary& summary) {
  Json rows = Json::array();
  for (const Race& race : races_of(summary)) {
    for (const Crossover& crossover : race.crossovers) {
      rows.push_back({{"series", race.series->info.name},
                      {"quantity", race.use.measure},
                      {"faster_below", crossover.faster_below},
                      {"faster_above", crossover.faster_above},
                      {"at", crossover.at.value},
                      {"interval", interval_json(crossover.at)}});
    }
  }
  return rows;
}

/// A study's sentences, and the marks and rows that show them.
Json study_json(const Section& section, const Part& part) {
  Json json{{"name", section.name}, {"title", section.title}, {"sentence", ""},
            {"series", part.title}, {"table", Json::array()}, {"marks", Json::array()}};
  Words sentences;
  for (const auto& [content, depth] : part.blocks) {
    if (const auto* sentence = std::get_if<Sentence>(&content))
      sentences.push_back(to_string(*sentence));
    if (const auto* table = std::get_if<Table>(&content)) {
      for (const Entries& row : table->rows)
        json["table"].push_back(array_of(row, [](const Entry& entry) { return entry.text; }));
    }
    const auto* chart = std::get_if<Chart>(&content);
    if (chart == nullptr || !json["marks"].empty()) continue;
    json["marks"] = array_of(chart->marks, [](const Mark& mark) {
      return Json{{"label", mark.label}, {"x", mark.x}, {"y", mark.y}, {"group", mark.group}};
    });
  }
  json["sentence"] = fmt::to_string(fmt::join(sentences, " "));
  return json;
}

}  // namespace

Json report_json(const Summary& summary, const Document& report) {
  const Header& header = summary.header;
  const std::vector<GrowthFit> fits = fit_growth(summary);
  const WorkloadSummary* lead = summary.lead_workload();
  Json json{
      {"suite", header.suite},
      {"headline", report.sentences(Depth::brief)},
      {"caveats", report.sentences(Depth::screen, Tone::caveat)},
      {"missing_shards", summary.missing_shards},
      {"unfinished_cells", summary.unfinished_cells},
      {"lost_share", summary.lost_share()},
      {"lead_workload", lead == nullptr ? Json() : Json(lead->name)},
      {"settings", as_stored(header.settings)},
      {"build", as_stored(header.build)},
      {"machines", as_stored(summary.machines)},
      {"solvers", array_of(header.solvers,
                           [&](const SolverInfo& solver) {
                             Json row = as_stored(solver);
                             row["one_shot"] = summary.is_one_shot(solver.name);
                             row["group"] = group_name(solver.group);
                             row["built_in"] = solver.group != Group::yours;
                             return row;
                           })},
      {"series", array_of(summary.series,
                          [](const SeriesSummary& series) { return as_stored(series.info); })},
      {"cells", Json::array()},
      {"growth", array_of(fits, growth_json)},
      {"crossovers", crossovers_json(summary)},
      {"trade_offs", Json::array()}};
  for (const Section& section : report.sections) {
    if (!is_study(section)) continue;
    for (const Part& part : section.parts) json["trade_offs"].push_back(study_json(section, part));
  }
  summary.for_each_cell(
      [&](const auto&... place) { json["cells"].push_back(cell_json(header, place...)); });
  return json;
}

std::string json_text(const Json& document, int indent) {
  return document.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ladder
